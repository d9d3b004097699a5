# Fish completion for all of Aliquot's tools. It is installed under the name of each.
# From a checkout: source completions/aliquot.fish

set -g __aliquot_fields 'min|max|direction|mod[357]|first|op|second|number|guess'

# Prints the operands before the cursor. A negative number is one; an option's value is not.
function __aliquot_operands
    set -l valued "$__aliquot_fields|coin|seed|tolerance|pose|level|name|decimal"
    set valued "$valued|build|timeout|reply|jobs|rubric|out|roster|column|out-of|layout|file"
    set -l awaited
    for word in (commandline -opc)[2..]
        if set -q awaited[1]
            set awaited
        else if string match -qr -- "^--($valued)\$" $word
            set awaited $word
        else if not string match -qr -- '^-[-a-z]' $word
            printf '%s\n' $word
        end
    end
end

function __aliquot_batch
    string match -qr -- '^(--batch(=.*)?|-[a-z]*b[a-z]*)$' (commandline -opc)
end

# Whether the cursor is on operand number N, and not in a batch.
function __aliquot_at --argument-names n
    not __aliquot_batch; and test (count (__aliquot_operands) cursor) -eq $n
end

# The same, for an operand that is a field: a round cannot mix those with options.
function __aliquot_at_field --argument-names n
    __aliquot_at $n; and not string match -qr -- "^--($__aliquot_fields)(=|\$)" (commandline -opc)
end

# Whether shoeduel would play one of these games.
function __aliquot_plays
    set -l operands (__aliquot_operands)
    contains -- "$operands[1]" sum arith; or set operands factor
    contains -- $operands[1] $argv
end

function __aliquot_sides
    set -l before (commandline -ct | string replace -ra -- '^--coin=|[^,]*$' '')
    printf '%s\t%s\n' "$before"ok 'play another round' "$before"tired 'end the game'
end

# Whether proctor has one of these actions, and the cursor is not past a "--".
function __aliquot_does
    set -l operands (__aliquot_operands)
    contains -- "$operands[1]" $argv; and not contains -- -- (commandline -opc)
end

# Completes what follows "--" as a command line of its own.
function __aliquot_command
    set -l words (commandline -opc)
    set -e words[1..(contains -i -- -- $words)]
    set -l line (string escape -- $words) (commandline -ct)
    complete --do-complete "$line"
end

for tool in rings flarsheim shoeduel proctor
    complete -c $tool -f
    complete -c $tool -s h -l help -d 'print the help'
    complete -c $tool -l version -d 'print the version'
end

for game in rings flarsheim shoeduel
    complete -c $game -n __aliquot_batch -F
    complete -c $game -s b -l batch -d 'play a round for each row of each file'
    complete -c $game -l strict -d 'stop at the first bad answer or row'
    complete -c $game -l decimal -xa 'comma point' -d 'the decimal sign'
    complete -c $game -s i -l interactive -d 'print the dialogue'
    complete -c $game -s t -l transcript -d 'print the dialogue, with the answers in it'
    complete -c $game -s p -l plain -d 'print results only'
    complete -c $game -s j -l json -d 'print one JSON object a line'
end

set -l directions 'up\t"from min to max" down\t"from max to min"'
complete -c rings -l min -x -d 'the lowest number'
complete -c rings -l max -x -d 'the highest number'
complete -c rings -l direction -xa $directions -d 'the way to count'
complete -c rings -n '__aliquot_at_field 3' -a $directions
complete -c rings -l up -d 'count from min to max'
complete -c rings -l down -d 'count from max to min'
complete -c rings -l coin -xa '(__aliquot_sides)' -d 'script the flips'
complete -c rings -l seed -x -d 'make the flips repeatable'

complete -c flarsheim -l mod3 -xa '0 1 2' -d 'the remainder by 3'
complete -c flarsheim -l mod5 -xa '0 1 2 3 4' -d 'the remainder by 5'
complete -c flarsheim -l mod7 -xa '0 1 2 3 4 5 6' -d 'the remainder by 7'
complete -c flarsheim -n '__aliquot_at_field 1' -a '0 1 2' -d 'the remainder by 3'
complete -c flarsheim -n '__aliquot_at_field 2' -a '0 1 2 3 4' -d 'the remainder by 5'
complete -c flarsheim -n '__aliquot_at_field 3' -a '0 1 2 3 4 5 6' -d 'the remainder by 7'

set -l operators '+\tadd -\tsubtract \*\tmultiply /\tdivide x\t"multiply, with no need to quote"'
complete -c shoeduel -n '__aliquot_at 1' -a sum -d 'guess a sum'
complete -c shoeduel -n '__aliquot_at 1' -a arith -d 'guess the result of + - * or /'
complete -c shoeduel -n '__aliquot_at 1' -a factor -d 'guess a factor'
complete -c shoeduel -n '__aliquot_plays sum arith' -l first -x -d 'the first number'
complete -c shoeduel -n '__aliquot_plays sum arith' -l second -x -d 'the second number'
complete -c shoeduel -n '__aliquot_plays sum arith' -l tolerance -x -d 'accept a guess this far away'
complete -c shoeduel -n '__aliquot_plays arith' -l op -xa $operators -d 'the operator'
complete -c shoeduel -n '__aliquot_plays arith; and __aliquot_at_field 3' -a $operators
complete -c shoeduel -n '__aliquot_plays factor' -l number -x -d 'the number to find a factor of'
complete -c shoeduel -l guess -x -d 'the guess'
complete -c shoeduel -l solo -d 'let the shoe take its own turns'
complete -c shoeduel -l pose -x -d 'print so many problems as CSV'
complete -c shoeduel -l key -d 'fill in the answers'
complete -c shoeduel -l level -xa '1 2 3' -d 'from easy to hard'
complete -c shoeduel -l seed -x -d 'make the shoe repeatable'
complete -c shoeduel -l name -x -d 'the column that names the pupil'
complete -c shoeduel -l totals -d 'print a total for each pupil as CSV'

set -l judging '__aliquot_does class grade'
set -l at_assignment '__aliquot_does class grade rules; and __aliquot_at 2'
set -l at_game '__aliquot_does class grade rules export check cases; and __aliquot_at 2'
set -l folders '(__fish_complete_directories (commandline -ct))'
complete -c proctor -n '__aliquot_at 1' -a class -d 'grade a whole class'
complete -c proctor -n '__aliquot_at 1' -a grade -d 'score programs'
complete -c proctor -n '__aliquot_at 1' -a record -d 'make an assignment'
complete -c proctor -n '__aliquot_at 1' -a export -d 'write a game as an assignment'
complete -c proctor -n '__aliquot_at 1' -a check -d 'compare an output with ours'
complete -c proctor -n '__aliquot_at 1' -a rules -d 'list the rules, as a rubric'
complete -c proctor -n '__aliquot_at 1' -a cases -d 'write the cases as files'
complete -c proctor -n $at_game -a rings -d 'count in twos, threes and golden rings'
complete -c proctor -n $at_game -a flarsheim -d 'tell a number from its remainders'
complete -c proctor -n $at_game -a sum -d 'guess a sum'
complete -c proctor -n $at_game -a arith -d 'guess the result of + - * or /'
complete -c proctor -n $at_game -a factor -d 'guess a factor'
complete -c proctor -n $at_assignment -a shoeduel -d 'sum, arith and factor together'
complete -c proctor -n $at_assignment -a $folders
complete -c proctor -n '__aliquot_does record; and __aliquot_at 2' -a $folders
complete -c proctor -n '__aliquot_does export cases; and __aliquot_at 3' -a $folders
complete -c proctor -n '__aliquot_does class check; and __aliquot_at 3' -F
complete -c proctor -n '__aliquot_does grade record; and not __aliquot_at 2' -F
complete -c proctor -n '__aliquot_does class grade record' -l timeout -x -d 'the longest wait for a question'
complete -c proctor -n $judging -l reply -x -d 'answer any prompt that holds a text'
complete -c proctor -n $judging -l partial -d 'give a failed rule the share of its right results'
complete -c proctor -n $judging -l jobs -x -d 'submissions at a time'
complete -c proctor -n $judging -l rubric -rF -d 'take the points from this file'
complete -c proctor -n '__aliquot_does class' -l out -xa $folders -d 'keep the results in this folder'
complete -c proctor -n '__aliquot_does class' -l review -d 'ask about each kind of reply that is in doubt'
complete -c proctor -n '__aliquot_does class' -l roster -rF -d 'fill in a copy of this gradebook'
complete -c proctor -n '__aliquot_does class' -l column -x -d 'the column for the marks'
complete -c proctor -n '__aliquot_does class' -l out-of -x -d 'scale the marks to this maximum'
complete -c proctor -n '__aliquot_does class' -l layout -xa 'canvas moodle blackboard d2l plain' -d 'how the download names its files'
complete -c proctor -n '__aliquot_does grade' -l build -x -d 'run this shell command in each submission first'
complete -c proctor -n '__aliquot_does grade' -l confine -d 'confine the command even with no submission'
complete -c proctor -n '__aliquot_does grade' -l no-confine -d 'run the command as you'
complete -c proctor -n '__aliquot_does grade' -s j -l json -d 'one JSON object for each submission'
complete -c proctor -n '__aliquot_does grade' -l csv -d 'one row for each submission'
complete -c proctor -n '__aliquot_does record' -l file -rF -d 'give every build and run a copy of this'
complete -c proctor -n '__aliquot_does record export' -l force -d 'replace files that were edited'
complete -c proctor -n 'contains -- -- (commandline -opc)' -a '(__aliquot_command)'
