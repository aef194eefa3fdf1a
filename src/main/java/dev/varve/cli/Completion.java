package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.GlobalFlags;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The completion scripts. Each holds one table and a few lines that look words up in it, so that no JVM starts at a
 * press of the tab key.
 */
final class Completion {
    private static final String BASH = """
            # Completion of varve for bash.
            %s
            _varve() {
              local current=${COMP_WORDS[COMP_CWORD]} place=varve word offered
              for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                [[ $word != -* ]] && _varve_words "$place $word" >/dev/null && place="$place $word"
              done
              word=${COMP_WORDS[COMP_CWORD - 1]}
              if [[ $current == -* ]]; then
                offered="$(_varve_words "$place --") $(_varve_words --)"
              else
                offered=$(_varve_words "$place $word" || _varve_words "$word" || _varve_words "$place")
              fi
              COMPREPLY=()
              for word in $offered; do
                [[ $word != "$current"* ]] || COMPREPLY+=("$word")
              done
            }
            complete -o default -F _varve varve""";

    private static final String ZSH = """
            #compdef varve
            %s
            _varve() {
              local place=varve word offered
              for word in "${(@)words[2,CURRENT-1]}"; do
                [[ $word != -* ]] && _varve_words "$place $word" >/dev/null && place="$place $word"
              done
              word=$words[CURRENT-1]
              if [[ $PREFIX == -* ]]; then
                offered="$(_varve_words "$place --") $(_varve_words --)"
              else
                offered=$(_varve_words "$place $word" || _varve_words "$word" || _varve_words "$place")
              fi
              compadd -- ${=offered} || _files
            }
            if [[ $funcstack[1] == _varve ]]; then _varve "$@"; else compdef _varve varve; fi""";

    private static final String FISH = """
            # Completion of varve for fish.
            %s
            function _varve
              set -l typed (commandline --current-process --cut-at-cursor --tokenize)
              set -l current (commandline --current-token)
              set -l place varve
              for word in $typed[2..-1]
                not string match -q -- '-*' $word; and _varve_words "$place $word" >/dev/null; and set place "$place $word"
              end
              set -l offered
              if string match -q -- '-*' "$current"
                set offered (_varve_words "$place --") (_varve_words --)
              else
                set offered (_varve_words "$place $typed[-1]"; or _varve_words "$typed[-1]"; or _varve_words "$place")
              end
              string split --no-empty ' ' -- $offered; or __fish_complete_path "$current"
            end
            complete --command varve --no-files --arguments '(_varve)'""";

    /**
     * What may follow: under {@code varve history} its commands, under {@code varve list --} the command's flags, under
     * {@code varve list --output} the flag's values. The flags of every command have no words in front.
     */
    private final Map<String, String> table = new LinkedHashMap<>();

    private Completion() {
        put("varve", Commands.wordsAfter(""));
        addFlags("", GlobalFlags.ALL, List.of("--help", "--version"));
        for (Command command : Commands.all()) {
            String group = command.name().split(" ")[0];
            put("varve " + group, Commands.wordsAfter(group));
            addCommand(command.name(), command);
            for (String alias : command.aliases()) {
                addCommand(alias, command);
            }
        }
    }

    static String script(String shell) {
        Completion completion = new Completion();
        return switch (shell) {
            case "fish" ->
                FISH.formatted(completion.function(
                        "function _varve_words\n  switch $argv[1]\n",
                        "    case '%s'\n      printf '%%s\\n' '%s'\n",
                        "    case '*'\n      return 1\n  end\nend"));
            default ->
                (shell.equals("zsh") ? ZSH : BASH)
                        .formatted(completion.function(
                                "_varve_words() {\n  case $1 in\n",
                                "    '%s') printf '%%s\\n' '%s' ;;\n",
                                "    *) return 1 ;;\n  esac\n}"));
        };
    }

    private void addCommand(String name, Command command) {
        List<String> choices = new ArrayList<>();
        for (Flag flag : command.flags()) {
            if (flag.isArgument()) {
                choices.addAll(flag.choices());
            }
        }
        put("varve " + name, choices);
        addFlags("varve " + name + " ", command.flags(), List.of());
    }

    private void addFlags(String place, List<Flag> flags, List<String> more) {
        List<String> names = new ArrayList<>(more);
        for (Flag flag : flags) {
            if (flag.isArgument() || flag.help().isEmpty()) {
                continue;
            }
            names.add("--" + flag.name());
            if (flag.kind() != Flag.Kind.SWITCH) {
                put(place + "--" + flag.name(), flag.choices());
            } else if (flag.defaultValue() instanceof Boolean on && on) {
                names.add("--no-" + flag.name());
            }
        }
        put(place + "--", names);
    }

    private void put(String place, Collection<String> words) {
        table.put(place, String.join(" ", words));
    }

    private String function(String head, String row, String foot) {
        StringBuilder text = new StringBuilder(head);
        table.forEach((place, words) -> text.append(row.formatted(place, words)));
        return text.append(foot).toString();
    }
}
