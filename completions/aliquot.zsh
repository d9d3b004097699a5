#compdef rings flarsheim shoeduel proctor
# Zsh completion for all of Aliquot's tools. It is installed under the name of each.
# From a checkout: source completions/aliquot.zsh

# _aliquot_game FIELD... -- OPTION...: completes a game's command line. A field is
# NAME:DESCRIPTION:ACTION, and becomes both an option and an operand.
_aliquot_game() {
  local split=$@[(i)--] field name
  local views='(-i --interactive -t --transcript -p --plain -j --json)'
  local -a fields=("${@[1,split-1]}") specs=("${@[split+1,-1]}") operands

  for field in $fields; do
    name=${field%%:*}
    specs+=("(-b --batch)--$name=[${${field#*:}%%:*}]:$name:${field#*:*:}")
    operands+=(":${field#*:}")
  done
  if (( $words[(I)(--batch(|=*)|-[a-z]#b[a-z]#)] )); then
    operands=('*:file of rows:_files')
  elif (( $words[(I)--(${(j:|:)~fields%%:*})(|=*)] )); then
    operands=()
  fi

  _arguments -s -S : $specs $subcommand $operands \
    '(-b --batch)'{-b,--batch}'[play a round for each row of each file]' \
    '--strict[stop at the first bad answer or row]' \
    '--decimal=[the decimal sign]:sign:(comma point)' \
    $views{-i,--interactive}'[print the dialogue]' \
    $views{-t,--transcript}'[print the dialogue, with the answers in it]' \
    $views{-p,--plain}'[print results only]' \
    $views{-j,--json}'[print one JSON object a line]' \
    '(- : *)'{-h,--help}'[print the help]' \
    '(- : *)--version[print the version]'
}

_aliquot_sides() {
  local -a sides=('ok:play another round' 'tired:end the game')
  compset -P '*,'
  _describe 'side of the coin' sides -qS ,
}

_aliquot_rings() {
  _aliquot_game 'min:the lowest number: ' 'max:the highest number: ' \
    'direction:the way to count:((up\:"from min to max" down\:"from max to min"))' -- \
    '(--down)--up[count from min to max]' \
    '(--up)--down[count from max to min]' \
    '(--seed)--coin=[script the flips]:sides:_aliquot_sides' \
    '(--coin)--seed=[make the flips repeatable]:seed: '
}

_aliquot_flarsheim() {
  _aliquot_game 'mod3:the remainder by 3:(0 1 2)' 'mod5:the remainder by 5:(0 1 2 3 4)' \
    'mod7:the remainder by 7:(0 1 2 3 4 5 6)' --
}

_aliquot_operators() {
  local -a operators=(+:add -:subtract '*:multiply' /:divide 'x:multiply, with no need to quote')
  _describe operator operators
}

_aliquot_shoeduel() {
  local first='first:the first number: ' second='second:the second number: '
  local guess='guess:the guess: ' tolerance='--tolerance=[accept a guess this far away]:distance: '
  local game=${${words[2,CURRENT-1]}[(r)(sum|arith|factor)]}
  local -a shared=(
    '(--pose)--solo[let the shoe take its own turns]'
    '(--solo)--pose=[print so many problems as CSV]:number of problems: '
    '--key[fill in the answers]'
    '--level=[from easy to hard]:level:(1 2 3)'
    '--seed=[make the shoe repeatable]:seed: '
    '--name=[the column that names the pupil]:heading: '
    '--totals[print a total for each pupil as CSV]'
  )

  # With no game named, the operands of a batch are all files.
  if [[ -n $game ]] || (( ! $words[(I)(--batch(|=*)|-[a-z]#b[a-z]#)] )); then
    subcommand=':game:((sum\:"guess a sum" arith\:"guess the result of + - * or /"
      factor\:"guess a factor"))'
  fi
  case $game in
  sum) _aliquot_game $first $second $guess -- $tolerance $shared ;;
  arith)
    _aliquot_game $first 'op:the operator:_aliquot_operators' $second $guess -- $tolerance $shared
    ;;
  *) _aliquot_game 'number:the number to find a factor of: ' $guess -- $shared ;;
  esac
}

_aliquot_games() {
  local -a games=('rings:count in twos, threes and golden rings'
    'flarsheim:tell a number from its remainders' 'sum:guess a sum'
    'arith:guess the result of + - * or /' 'factor:guess a factor' $more_games)
  _describe game games
}

_aliquot_assignments() {
  local -a more_games=('shoeduel:sum, arith and factor together')
  _alternative 'games:game:_aliquot_games' 'directories:folder:_path_files -/'
}

_aliquot_proctor() {
  local -a before=("${(@)words[1,CURRENT-1]}") specs more_games
  local action=$before[(r)(class|grade|record|export|check|rules|cases)] dashes=$before[(i)--]

  if [[ $action == (grade|record) ]] && (( dashes < CURRENT )); then
    shift $dashes words
    (( CURRENT -= dashes ))
    _normal
    return
  fi
  local timeout='--timeout=[the longest wait for a question]:seconds: '
  local force='--force[replace files that were edited]'
  local game=':game:_aliquot_games' folder=':folder:_path_files -/'
  local assignment=':assignment:_aliquot_assignments'
  local -a judging=(
    $timeout
    '*--reply=[answer any prompt that holds a text]:TEXT=ANSWER: '
    '--partial[give a failed rule the share of its right results]'
    '--jobs=[submissions at a time]:number: '
    '--rubric=[take the points from this file]:rubric:_files'
  )
  case $action in
  class)
    specs=(
      $judging $assignment ':download:_files'
      '--out=[keep the results in this folder]:folder:_path_files -/'
      '--review[ask about each kind of reply that is in doubt]'
      '--roster=[fill in a copy of this gradebook]:roster:_files'
      '--column=[the column for the marks]:heading: '
      '--out-of=[scale the marks to this maximum]:number: '
      '--layout=[how the download names its files]:layout:(canvas moodle blackboard d2l plain)'
    )
    ;;
  grade)
    specs=(
      $judging $assignment '*:submission:_files'
      '--build=[run this shell command in each submission first]:shell command: '
      '(--no-confine)--confine[confine the command even with no submission]'
      '(--confine)--no-confine[run the command as you]'
      '(-j --json --csv)'{-j,--json}'[one JSON object for each submission]'
      '(-j --json)--csv[one row for each submission]'
    )
    ;;
  record)
    specs=(
      $timeout $force $folder '*:file of answers:_files'
      '*--file=[give every build and run a copy of this]:file:_files'
    )
    ;;
  export) specs=($force $game $folder) ;;
  check) specs=($game ':file of answers:_files') ;;
  rules) specs=($assignment) ;;
  cases) specs=($game $folder) ;;
  esac

  _arguments -s -S : \
    ':action:((class\:"grade a whole class" grade\:"score programs" record\:"make an assignment"
      export\:"write a game as an assignment" check\:"compare an output with ours"
      rules\:"list the rules, as a rubric" cases\:"write the cases as files"))' \
    $specs \
    '(- : *)'{-h,--help}'[print the help]' \
    '(- : *)--version[print the version]'
}

_aliquot() {
  local subcommand
  _aliquot_$service
}

if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
  _aliquot
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
  compdef _aliquot rings flarsheim shoeduel proctor
fi
