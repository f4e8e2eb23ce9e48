/* examples/threads/qrcu.myr, and with UNSAFE examples/broken/qrcu-unsafe.myr */
#ifndef SIZE
#define SIZE 2
#endif
byte current;
byte count[2] = { 1, 0 };
bool updating;
byte phase[SIZE];

active [SIZE] proctype reader() {
  byte mine;
  bool entered;
  do
  :: !entered ->
     mine = current;
     atomic {
       if
       :: count[mine] > 0 -> count[mine]++; entered = true
       :: else
       fi
     }
  :: else -> break
  od;
  phase[_pid] = 1;
  phase[_pid] = 2;
  count[mine]--
}

inline total() {
  if
  :: sum = count[0]; sum = sum + count[1]
  :: sum = count[1]; sum = sum + count[0]
  fi
}

active proctype updater() {
  byte sum, i;
  bool early[SIZE];
  d_step { for (i : 0 .. SIZE - 1) { early[i] = (phase[i] == 1) }; i = 0 };
  total();
  if
  :: sum <= 1 -> total()
  :: else
  fi;
  if
  :: sum > 1 ->
     atomic { !updating -> updating = true };
     i = current;
     count[1 - i]++;
     current = 1 - i;
     count[i]--;
     i = current;
#ifdef UNSAFE
     count[i] <= 1;
#else
     count[1 - i] <= 0;
#endif
     updating = false
  :: else
  fi;
  for (i : 0 .. SIZE - 1) { assert(!early[i] || phase[i] == 2) }
}
