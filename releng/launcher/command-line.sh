# Runs the command line in $jar. The folder $state keeps its class-data archive.

options=@$scripts/command-line.options
archive=$state/myriad.jsa
stamp=$archive.stamp

# Takes the lock, or fails. Then $owner is the process that has it, or empty if the folder is at
# fault. The lock is a plain file, because some file systems have no links.
try_lock() {
  owner=
  mkdir -p "$state" 2>/dev/null && [ -w "$state" ] || return 1
  if ! create_lock; then
    ! is_locked || return 1
    # Its owner was killed, or is about to write its number.
    sleep 1
    ! is_locked || return 1
    rm -f "$state/lock" 2>/dev/null
    create_lock || { is_locked; return 1; }
  fi
  trap unlock EXIT
  trap 'exit 130' HUP INT TERM
}

create_lock() {
  (set -C && echo "$$" >"$state/lock") 2>/dev/null
}

# In a container, every start may have the number of the one that was killed.
is_locked() {
  owner=$(cat "$state/lock" 2>/dev/null) && [ "$owner" != "$$" ] &&
    kill -0 "$owner" 2>/dev/null && return
  owner=
  return 1
}

unlock() {
  trap - EXIT HUP INT TERM
  rm -f "$state/lock"
}

# Archives the classes that runs load, so that later runs map them and start sooner. One example
# is answered from a cache of its own, one is refuted, one is searched to its end, and one is Java.
# Myriad works without the archive, so a failure here is ignored.
train() (
  export XDG_CACHE_HOME="$state/cache"
  proved=$root/examples/locks/ticket.myr
  refuted=$root/examples/broken/lock-coupling-race.myr
  rm -rf "$XDG_CACHE_HOME" "$archive" "$stamp"
  {
    "$java" "$options" -jar "$jar" verify "$proved"
    "$java" "$options" "-XX:DumpLoadedClassList=$archive.classes" -jar "$jar" verify \
      "$proved" "$refuted" "$root/examples/threads/qrcu.myr" "$root/examples/broken/HastyStack.java"
    "$java" "$options" -Xshare:dump "-XX:SharedClassListFile=$archive.classes" \
      "-XX:SharedArchiveFile=$archive.part" -cp "$jar" && mv "$archive.part" "$archive"
  } >"$state/training.log" 2>&1 </dev/null || true
  rm -rf "$XDG_CACHE_HOME"
  setup >"$stamp"
)

# The places, sizes and dates of the jar and the JVM. An archive fits no others.
setup() {
  LC_ALL=C TZ=UTC ls -lLn -- "$jar" "$java"
}

# A damaged archive can crash the JVM, so one that was changed later does not count.
is_trained() {
  [ -f "$stamp" ] && [ "$(cat -- "$stamp")" = "$(setup)" ] && ! [ "$archive" -nt "$stamp" ]
}

# Sets $heap for the option --memory. Myriad reports a value that is no number from 100 to 999999.
size_heap() {
  heap=
  previous=
  for word; do
    [ "$previous" != --memory ] || word=--memory=$word
    case ${word#--memory=} in
      "$word" | *[!0-9]* | ???????*) ;;
      [1-9]??*) heap=-Xmx${word#--memory=}m ;;
    esac
    previous=$word
  done
}

# Prints nothing and reads nothing, because the language server speaks on these streams.
run_command_line() {
  size_heap "$@"
  if ! is_trained; then
    require_java
    try_lock || exec "$java" "$options" $heap -jar "$jar" "$@"
    is_trained || train 2>/dev/null || true
    unlock
  fi
  exec "$java" "$options" $heap "-XX:SharedArchiveFile=$archive" -jar "$jar" "$@"
}
