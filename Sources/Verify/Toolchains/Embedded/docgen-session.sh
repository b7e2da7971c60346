# shellcheck shell=bash
# Read by the shell of a page's terminal sessions. Interpreter.swift describes the file of failures.

unset BASH_ENV
set -o pipefail -o errtrace
__docgen_folder=${BASH_SOURCE[0]%/*}
# For each command in the background: its process id, a colon, and the number of the command that started it.
__docgen_jobs=
# The same for each whose failure has been recorded.
__docgen_failed=
# The ids of the jobs that a plain `wait` does not wait for.
__docgen_disowned=
__docgen_last_start=0

# A command of a file that the session sources is none of the page's.
trap '{ [[ -n ${BASH_SOURCE[0]-} ]] || builtin echo $? >>"$__docgen_folder/inner"; } 2>/dev/null' ERR

# Reads a command, and gives $? the status of the one before.
__docgen_begin() {
    __docgen_number=$1
    IFS= builtin read -r -d '' __docgen_source <"$__docgen_folder/source" || :
    builtin return "${__docgen_status:-0}"
}

__docgen_end() {
    __docgen_status=$?
    __docgen_collect
    builtin echo "$__docgen_status" >"$__docgen_folder/statuses"
}

# Usage: __docgen_record COMMAND_NUMBER MESSAGE
__docgen_record() { builtin printf '%s %s\036' "$@" >>"$__docgen_folder/failures"; }

__docgen_record_job() { __docgen_record "$1" "a command in the background exited with status $2"; }

__docgen_wait_for() {
    local status=0
    builtin wait "${1%:*}" 2>/dev/null || status=$?
    # The statuses above 128 here mean that it was told to stop.
    case $status in
    0 | 129 | 130 | 137 | 141 | 143) ;;
    *)
        __docgen_failed+=" $1"
        __docgen_record_job "${1#*:}" "$status"
        ;;
    esac
}

# Records the failures of the jobs that have ended. With an argument, it first waits for all that are not disowned.
__docgen_collect() {
    local job running='' IFS=' '
    for job in $__docgen_jobs; do
        if [[ $# = 0 || "$__docgen_disowned " == *" ${job%:*} "* ]] && builtin kill -0 "${job%:*}" 2>/dev/null; then
            running+=" $job"
        else
            __docgen_wait_for "$job"
        fi
    done
    __docgen_jobs=$running
}

# A program that cannot start usually says so within a second.
__docgen_finish() {
    while [[ -n $__docgen_jobs && $SECONDS -lt $((__docgen_last_start + 2)) ]]; do
        sleep 0.02
        __docgen_collect
    done
}

# A plain `wait` makes Bash forget the statuses. One that names jobs hands the last one's status to the page, whether that
# job has ended already or not.
wait() {
    local job named='' running='' failed='' status=0 IFS=' '
    if [[ $# = 0 ]]; then __docgen_collect all; else named=" $(builtin jobs -p -- "${!#}" 2>/dev/null) ${!#} "; fi
    for job in $__docgen_jobs; do [[ $named == *" ${job%:*} "* ]] || running+=" $job"; done
    __docgen_jobs=$running
    if [[ $# != 0 || -z $__docgen_disowned ]]; then builtin wait "$@" || status=$?; fi
    for job in $__docgen_failed; do
        if [[ $named == *" ${job%:*} "* ]]; then __docgen_record_job "-${job#*:}" "$status"; else failed+=" $job"; fi
    done
    __docgen_failed=$failed
    builtin return "$status"
}

# The jobs would otherwise end with the shell, before anyone has asked how they went.
exit() {
    local status=$?
    [[ $BASH_SUBSHELL != 0 ]] || __docgen_finish
    __docgen_return "$status" && :
    builtin exit "$@"
}

__docgen_return() { builtin return "$1"; }

# Each command gets its own place for its output, so it cannot choose one for the next.
__docgen_require_own_output() {
    local status=$?
    if ! [[ -p /dev/fd/1 && /dev/fd/1 -ef /dev/fd/2 ]]; then
        __docgen_record 0 "docgen cannot follow an 'exec' that redirects the output of later commands"
    fi
    builtin return "$status"
}

# Bash would forget how a job ended that is out of its table.
disown() {
    local job kept IFS=$' \n'
    builtin disown -h "$@" || builtin return
    kept=$(builtin disown "$@" && builtin jobs -p)
    for job in $(builtin jobs -p); do [[ $'\n'$kept$'\n' == *$'\n'$job$'\n'* ]] || __docgen_disowned+=" $job"; done
}

# Usage: __docgen_start STATUS_FILE COMMAND... 9< LIFELINE
# Runs the commands as if in another terminal, with a mark after each but the last. BackgroundCommand.swift has the rest.
__docgen_start() (
    trap - ERR
    set +e -m
    (
        set +m
        (
            __docgen_file=$1
            shift
            __docgen_commands=("$@")
            set --
            # At a terminal, a program that prints with C's stdio, as Swift does, shows each line at once.
            while IFS= builtin read -r __docgen_line; do
                case $__docgen_line in LD_PRELOAD=* | _STDBUF_O=*) export "${__docgen_line?}" ;; esac
            done < <(stdbuf -oL env 2>/dev/null)
            (
                for __docgen_index in "${!__docgen_commands[@]}"; do
                    [[ $__docgen_index = 0 ]] || builtin printf '\036'
                    builtin eval -- "${__docgen_commands[__docgen_index]}" || builtin exit
                done
            )
            builtin echo $? >"$__docgen_file"
        ) 9<&- &
        exec >/dev/null 2>&1
        trap '' TERM
        while builtin read -r -u 9; do builtin kill -TERM 0; done
        builtin kill -KILL 0
    ) &
)

__docgen_probe() {
    if (: <>"/dev/tcp/127.0.0.1/$1" || : <>"/dev/tcp/::1/$1") 2>/dev/null; then builtin echo listening; fi
}
