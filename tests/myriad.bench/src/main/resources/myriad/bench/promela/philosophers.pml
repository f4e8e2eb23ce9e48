/* finite/philosophers.myr */
bool taken[SIZE], eating[SIZE];
#define ONE (_pid == SIZE - 1 -> 0 : _pid)
#define OTHER (_pid == SIZE - 1 -> _pid : _pid + 1)

active [SIZE] proctype main() {
  do
  :: d_step { !taken[ONE] -> taken[ONE] = true };
     d_step { !taken[OTHER] -> taken[OTHER] = true };
     eating[_pid] = true;
     assert(!eating[(_pid + 1) % SIZE]);
     eating[_pid] = false;
     taken[ONE] = false;
     taken[OTHER] = false
  od
}
