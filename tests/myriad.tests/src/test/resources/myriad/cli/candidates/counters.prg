global
  int low := 0
  int high := 0

procedure main()
begin
  low := high;
  high := high + 1;
  return ();
end
