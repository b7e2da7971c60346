import DocgenPipeline
import DocgenPlatform

exit(Pipeline.run(Array(CommandLine.arguments.dropFirst())))
