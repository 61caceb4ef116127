# What the docs' commands mean in a test. PROJECT is the checkout.
set -euo pipefail

# A server gets a free port on loopback, and must stop cleanly once it has said that it is serving.
serve_once() {
  local line
  mkfifo .said
  "$@" --host 127.0.0.1 --port 0 >.said &
  exec 3<.said
  read -r line <&3
  kill -TERM $!
  wait $!
  rm .said
  [[ $line == "Dicewarden is serving at "* ]]
}

launch() {
  if [[ $2 == serve && $* != *--help* ]]; then serve_once node "$@"; else node "$@"; fi
}

dicewarden() { launch "$PROJECT/dist/dicewarden.cjs" "$@"; }

# Only `npm start` gets here.
npm() {
  while [[ ${1-} =~ ^(start|-s|--)$ ]]; do shift; done
  export INIT_CWD=$PWD
  if [[ ${1:---} == --* && $* != *--help* ]]; then serve_once node "$PROJECT/scripts/start.js" "$@"; else launch "$PROJECT/scripts/start.js" "$@"; fi
}

curl() { command curl --silent --show-error --fail --noproxy '*' "$@"; }
