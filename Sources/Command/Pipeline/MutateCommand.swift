import DocgenArguments
import DocgenDiagnostics
import DocgenJudging
import DocgenMutating
import DocgenProcesses
import DocgenReports

/// `docgen mutate`: checks the examples, then makes small mistakes in them and reports those that no check notices.
struct MutateCommand {
    let invocation: Invocation

    func run(_ outcome: inout Outcome) {
        Interrupts.onExit {
            Console.errors.say("")
            Console.errors.say(
                "docgen: interrupted. No source was changed, and the next run goes on from what is cached.")
        }
        CheckCommand(invocation: invocation).run(&outcome)
        guard let least = invocation.leastPercentCaught, let percent = outcome.mutants?.percentCaught, percent < least
        else { return }
        let asked = least == least.rounded() ? String(Int(least)) : String(least)
        outcome.add([
            .error(
                .tooFewCaught, "\(Int(percent))% of the mutants were caught, and --min asks for \(asked)%", at: nil,
                hint: "add examples that fail for the survivors that matter")
        ])
    }
}
