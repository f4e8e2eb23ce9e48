# Starts the workbench.

# Sets $folder from the user's arguments. $1 is the command, as the usage shows it.
choose_folder() {
  if [ $# -gt 2 ] || [ ! -d "${2:-.}" ]; then
    echo "usage: $1 [FOLDER], where FOLDER exists" >&2
    exit 2
  fi
  folder=${2:+$(CDPATH='' cd -- "$2" && pwd -P)}
  [ "$(uname)" = Darwin ] || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] ||
    fail "the workbench needs a display."
}

# Runs the Eclipse installation $1, with $folder as a project.
run_workbench() {
  set -- -jar "$1"/plugins/org.eclipse.equinox.launcher_*.jar
  data=${XDG_DATA_HOME:-$HOME/.local/share}
  if [ "$(uname)" = Darwin ]; then
    data=$HOME/Library/Application\ Support
    set -- -XstartOnFirstThread "$@"
  fi
  # Eclipse asks for a restart by the status 23 or 24, which its native launcher would act on.
  while :; do
    "$java" "@$scripts/workbench.options" "-Dmyriad.folder=$folder" "$@" \
      -data "$data/myriad/workspace" &
    # A shell does not pass signals on, and the workbench would outlive this script.
    child=$!
    trap 'kill "$child"; wait "$child"; exit' HUP INT TERM
    status=0
    wait "$child" || status=$?
    [ "$status" = 23 ] || [ "$status" = 24 ] || exit "$status"
  done
}
