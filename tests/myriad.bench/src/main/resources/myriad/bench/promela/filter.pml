/* finite/filter.myr */
byte level[SIZE], victim[SIZE], inside;

active [SIZE] proctype main() {
  byte l, k;
  do
  :: l = 1;
     do
     :: l < SIZE ->
        level[_pid] = l;
        victim[l] = _pid;
        k = 0;
        do
        :: k < SIZE -> (k == _pid || level[k] < l || victim[l] != _pid); k++
        :: else -> break
        od;
        l++
     :: else -> break
     od;
     inside++;
     assert(inside == 1);
     inside--;
     level[_pid] = 0
  od
}
