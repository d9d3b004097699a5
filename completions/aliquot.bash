# shellcheck shell=bash
# Bash completion for all of Aliquot's tools. It is installed under the name of each, and needs
# nothing from the bash-completion package. From a checkout: source completions/aliquot.bash

# Each game has a function _aliquot_GAME, which looks at `operands` (those before the cursor) and
# sets `flags`, its own options, and `fields`, the option that each operand stands for.

_aliquot_rings() {
  fields=(--min --max --direction)
  flags=("${fields[@]}" --up --down --coin --seed)
}

_aliquot_flarsheim() {
  fields=(--mod3 --mod5 --mod7)
  flags=("${fields[@]}")
}

_aliquot_shoeduel() {
  case ${operands[0]-} in
  sum) fields=(game --first --second --guess) flags=(--tolerance) ;;
  arith) fields=(game --first --op --second --guess) flags=(--tolerance) ;;
  *) fields=(game --number --guess) ;;
  esac
  flags+=("${fields[@]:1}" --solo --pose --key --level --seed --name --totals)
}

# _aliquot_offer CHOICE...: offers those that begin with the word at the cursor.
_aliquot_offer() {
  local choice
  for choice; do
    [[ $choice != "$current"* ]] || COMPREPLY+=("$choice")
  done
}

# _aliquot_value OPTION: offers the values of an option, or of the operand that stands for it.
_aliquot_value() {
  case $1 in
  game) _aliquot_offer sum arith factor ;;
  --direction) _aliquot_offer up down ;;
  --mod3) _aliquot_offer {0..2} ;;
  --mod5) _aliquot_offer {0..4} ;;
  --mod7) _aliquot_offer {0..6} ;;
  --op) _aliquot_offer + - '\*' / x ;;
  --level) _aliquot_offer 1 2 3 ;;
  --layout) _aliquot_offer canvas moodle blackboard d2l plain ;;
  --decimal) _aliquot_offer comma point ;;
  --coin)
    _aliquot_offer "${current%"${current##*,}"}"{ok,tired}
    compopt -o nospace
    ;;
  --batch | --rubric | --roster | --file | redirection) compopt -o default ;;
  --out) compopt -o dirnames ;;
  esac
}

_aliquot_game() {
  local current=$2 operands=() flags=() fields=()
  local words word awaited='' batch='' dashes='' by_flags=''
  COMPREPLY=()

  # COMP_WORDS is also split at "=", so split the line afresh. The dot keeps an empty last word.
  read -ra words <<<"${COMP_LINE:0:COMP_POINT}."
  local last=${words[-1]%.}
  for word in "${words[@]:1:${#words[@]}-2}"; do
    if [[ $awaited ]]; then
      awaited=
      continue
    fi
    case $dashes$word in
    *[\<\>]) awaited=redirection ;;
    *[\<\>]*) ;;
    --) dashes=seen ;;
    --batch | --batch=*) batch=yes ;;
    --coin | --seed | --tolerance | --pose | --level | --name | --decimal) awaited=$word ;;
    --min* | --max* | --direction* | --mod* | --first* | --op* | --second* | --number* | --guess*)
      by_flags=yes
      [[ $word == *=* ]] || awaited=$word
      ;;
    --*) ;;
    -[a-z]*) [[ $word != *b* ]] || batch=yes ;;
    *) operands+=("$word") ;;
    esac
  done
  "_aliquot_${1##*/}"

  local field=${fields[${#operands[@]}]-}
  if [[ $last == *[\<\>]* ]]; then
    _aliquot_value redirection
  elif [[ $awaited ]]; then
    _aliquot_value "$awaited"
  elif [[ $dashes$last == --*=* ]]; then
    _aliquot_value "${last%%=*}"
  elif [[ $dashes$last == -* ]]; then
    _aliquot_offer "${flags[@]}" -b --batch --strict --decimal -i --interactive -t --transcript \
      -p --plain -j --json -h --help --version
  elif [[ $batch ]]; then
    _aliquot_value --batch
  elif [[ ! $by_flags || $field == game ]]; then
    _aliquot_value "$field"
  fi
}

# The cursor is on a command's name, or on a path to one.
_aliquot_command() {
  compopt -o filenames
  mapfile -t COMPREPLY < <(compgen -c -- "$current")
}

_aliquot_proctor() {
  local current=$2 operands=() awaited='' i word
  COMPREPLY=()

  # Unlike the line, COMP_WORDS keeps the quoted script of --build in one piece.
  for ((i = 1; i < COMP_CWORD; i++)); do
    word=${COMP_WORDS[i]}
    if [[ $awaited ]]; then
      [[ $word == = ]] || awaited=
    elif [[ $word == = ]]; then
      awaited=--reply # the rest of TEXT=ANSWER
    elif [[ $word == -- && (${operands[0]-} == grade || ${operands[0]-} == record) ]]; then
      if ((i + 1 == COMP_CWORD)); then _aliquot_command; else compopt -o default; fi
      return
    else
      case $word in
      --build | --timeout | --reply | --jobs | --rubric | --out | --roster | --column | --out-of | --layout | --file)
        awaited=$word
        ;;
      *[\<\>]) awaited=redirection ;;
      -*) ;;
      *) operands+=("$word") ;;
      esac
    fi
  done

  if [[ $awaited ]]; then
    _aliquot_value "$awaited"
  elif [[ $current == -* ]]; then
    local judging=(--timeout --reply --partial --jobs --rubric)
    case ${operands[0]-} in
    class) _aliquot_offer "${judging[@]}" --out --review --roster --column --out-of --layout ;;
    grade) _aliquot_offer "${judging[@]}" --build --confine --no-confine -j --json --csv ;;
    record) _aliquot_offer --timeout --file --force ;;
    export) _aliquot_offer --force ;;
    esac
    _aliquot_offer -h --help --version
  else
    case ${#operands[@]}:${operands[0]-} in
    0:) _aliquot_offer class grade record export check rules cases ;;
    1:class | 1:grade | 1:rules)
      _aliquot_offer rings flarsheim sum arith factor shoeduel
      compopt -o plusdirs
      ;;
    1:record | 2:export | 2:cases) compopt -o dirnames ;;
    1:*) _aliquot_offer rings flarsheim sum arith factor ;;
    2:class | 2:check | *:grade | *:record) compopt -o default ;;
    esac
  fi
}

complete -F _aliquot_game rings flarsheim shoeduel
complete -F _aliquot_proctor proctor
