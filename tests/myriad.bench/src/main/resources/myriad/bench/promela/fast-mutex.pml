/* finite/fast-mutex.myr */
byte x, y, inside;
bool busy[SIZE + 1];
#define ID (_pid + 1)

active [SIZE] proctype main() {
  byte k;
again:
  busy[ID] = true;
  x = ID;
  if
  :: y != 0 -> busy[ID] = false; y == 0; goto again
  :: else
  fi;
  y = ID;
  if
  :: x != ID ->
     busy[ID] = false;
     for (k : 1 .. SIZE) { !busy[k] };
     k = 0;
     if
     :: y != ID -> y == 0; goto again
     :: else
     fi
  :: else
  fi;
  inside++;
  assert(inside == 1);
  inside--;
  y = 0;
  busy[ID] = false;
  goto again
}
