import DocgenText

/// Completion scripts for the three common shells.
enum Completions {
    static var scripts: KeyValuePairs<String, () -> String> { ["bash": { bash }, "zsh": { zsh }, "fish": { fish }] }
    static var shells: [String] { scripts.map(\.key) }

    private static var bash: String {
        let cases = Subcommand.all.map { command in
            let values = command.options.filter { $0.value != nil }.map { option in
                let kind = option.value == .file ? "-f" : option.value == .folder ? "-d" : "-W ''"
                return "        \(option.flag)) from=(\(kind)) ;;\n"
            }
            let operands =
                switch command.operands {
                case .none: "-W ''"
                case .folder: "-d"
                case .paths: "-f"
                case .shell: "-W " + quoted(shells)
                }
            return """
                    \(command.name))
                        from=(\(operands))
                        [[ $word == -* ]] && from=(-W \(quoted(command.options.map(\.flag) + ["--help"])))
                \(values.isEmpty ? "" : "        case $previous in\n\(values.joined())        esac\n")        ;;
                """
        }
        return """
            _docgen() {
                local word=$2 previous=$3 from=(-W '') match
                case ${COMP_WORDS[1]} in
            \(cases.joined(separator: "\n"))
                esac
                ((COMP_CWORD == 1)) && from=(-W \(quoted(Subcommand.all.map(\.name) + ["--help", "--version"])))
                COMPREPLY=()
                while IFS= read -r match; do COMPREPLY+=("$match"); done < <(compgen "${from[@]}" -- "$word")
            }
            complete -o filenames -F _docgen docgen

            """
    }

    private static var zsh: String {
        let cases = Subcommand.all.map { command in
            let options = command.options.map { option in
                switch option.value {
                case nil: "\(option.flag)[\(option.summary)]"
                case .file: "\(option.flag)=[\(option.summary)]:file:_files"
                case .folder: "\(option.flag)=[\(option.summary)]:folder:_files -/"
                case .text(let placeholder, _): "\(option.flag)=[\(option.summary)]:\(placeholder): "
                }
            }
            let operands: [String] =
                switch command.operands {
                case .none: []
                case .folder: ["1:folder:_files -/"]
                case .paths: ["*:path:_files"]
                case .shell: ["1:SHELL:(\(shells.joined(separator: " ")))"]
                }
            let specifications = (options + ["--help[Show help]"] + operands).map { quoted([$0]) }
            return "\(command.name)) _arguments \(specifications.joined(separator: " \\\n    ")) ;;"
        }
        return """
            #compdef docgen

            if (( CURRENT == 2 )); then
                local -a actions=(
                    \(Subcommand.all.map { quoted(["\($0.name):\($0.summary)"]) }.joined(separator: "\n        "))
                )
                _describe command actions
                return
            fi
            shift words
            (( CURRENT-- ))
            case $words[1] in
            \(cases.joined(separator: "\n"))
            esac

            """
    }

    private static var fish: String {
        let folders = "-a '(__fish_complete_directories)'"
        var rules = ["-f", "-s h -l help -d 'Show help'", "-n __fish_use_subcommand -l version -d 'Show the version'"]
        for command in Subcommand.all {
            rules.append("-n __fish_use_subcommand -a \(command.name) -d \(quoted([command.summary]))")
            let within = "-n '__fish_seen_subcommand_from \(command.name)'"
            switch command.operands {
            case .none: break
            case .folder: rules.append("\(within) \(folders)")
            case .paths: rules.append("\(within) -F")
            case .shell: rules.append("\(within) -a \(quoted(shells))")
            }
            rules += command.options.map { option in
                let value =
                    switch option.value {
                    case nil: ""
                    case .file: " -r -F"
                    case .folder: " -x " + folders
                    case .text: " -x"
                    }
                return "\(within) -l \(option.name)\(value) -d \(quoted([option.summary]))"
            }
        }
        return rules.map { "complete -c docgen \($0)\n" }.joined()
    }

    /// The words as one argument, in a way that all three shells read.
    private static func quoted(_ words: [String]) -> String { ShellWords.quoted(words.joined(separator: " ")) }
}
