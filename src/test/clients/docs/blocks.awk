# Prints a Markdown page's sh blocks from the first that holds a curl, with a check after each command that states its status.
/^ *```sh *$/ { inside = 1; block = ""; next }
inside && /^ *```/ { inside = 0; started = started || block ~ /curl/; if (started) printf "%s", block; next }
inside {
    block = block $0 "\n"
    if (match($0, /[^ ] +# (20[0-9]|304|[45][0-9][0-9])([ ,:;.]|$)/)) {
        status = substr($0, RSTART + 1, RLENGTH - 1)
        gsub(/[^0-9]/, "", status)
        block = block "expect-status " status "\n"
    }
}
