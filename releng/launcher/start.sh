# Starts Myriad in a checkout, after building what it needs.

state=$root/target/launcher
jar=$root/releng/myriad.commandline/target/myriad.jar
product=$root/releng/myriad.product/target/products
. "$scripts/command-line.sh"

# Whether the file $1 is newer than the command line's sources (every bundle but myriad.ui) and
# those named after it. A folder counts as a source, so that a deleted file is noticed.
is_current() (
  built=$1
  shift
  cd "$root"
  [ -f "$built" ] && [ -z "$(find pom.xml releng/*.properties releng/myriad.target/*.* \
    releng/myriad.co*/*.xml bundles/myriad.[!u]*/src bundles/myriad.[!u]*/META-INF \
    bundles/myriad.[!u]*/*.* "$@" -newer "$built")" ]
)

# Waits until no other start is building.
lock() {
  told=
  until try_lock; do
    [ -n "$owner" ] || fail "cannot write $state/lock."
    [ "$owner" = "$told" ] || echo "myriad: waiting for process $owner, which has $state/lock" >&2
    told=$owner
    sleep 1
  done
}

# Builds the part $1, which is cli or ide.
build() {
  log=$state/build.log
  echo "myriad: building, which takes a few minutes the first time (log: $log)" >&2
  if ! (cd "$root" && ./mvnw --batch-mode "-Donly=$1" package) >"$log" 2>&1 </dev/null; then
    tail -n 30 "$log" >&2
    fail "the build failed. The whole log is $log"
  fi
}

is_product_current() (
  cd "$root"
  is_current "$product/built" bundles/myriad.ui/src bundles/myriad.ui/META-INF \
    bundles/myriad.ui/icons bundles/myriad.ui/starter bundles/myriad.ui/*.* \
    docs releng/manual features/*/*.xml releng/myriad.product/*.*
)

start_command_line() {
  if ! is_current "$jar"; then
    require_java
    lock
    is_current "$jar" || build cli
    unlock
  fi
  run_command_line "$@"
}

start_workbench() {
  . "$scripts/workbench.sh"
  choose_folder 'myriad ide' "$@"
  case $(uname -sm) in
    'Linux x86_64') platform=linux/gtk/x86_64 ;;
    'Darwin arm64') platform=macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse ;;
    *) fail "this script starts the workbench only on Linux x86_64 and macOS arm64." ;;
  esac
  require_java
  lock
  is_product_current || build ide
  unlock
  run_workbench "$product/myriad.ide/$platform"
}

case "${1:-} ${2:-}" in
  'ide -h' | 'ide --help') start_command_line "$@" ;;
  'ide '*)
    shift
    start_workbench "$@"
    ;;
  *) start_command_line "$@" ;;
esac
