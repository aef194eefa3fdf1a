package dev.varve.project.parse;

import dev.varve.project.config.Fields;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.UserFunction;
import java.util.ArrayList;
import java.util.List;

/** Reads the {@code arguments} and {@code returns} of a function's properties. */
final class Signatures {
    private Signatures() {}

    static UserFunction read(NodeCore core, Entry entry, Descriptions descriptions) {
        Fields fields = entry.fields();
        List<UserFunction.Argument> arguments = new ArrayList<>();
        for (Fields item : fields.mappings("arguments")) {
            Fields argument = new Fields(item.values(), "an argument of " + fields.subject());
            boolean followsDefault =
                    !arguments.isEmpty() && arguments.get(arguments.size() - 1).defaultValue() != null;
            if (followsDefault && !argument.has("default_value")) {
                throw argument.invalid(
                        "default_value",
                        "is missing, though an earlier argument has one",
                        "List the arguments that have a default last.");
            }
            arguments.add(new UserFunction.Argument(
                    argument.name(),
                    argument.requiredText("data_type"),
                    argument.has("description")
                            ? descriptions
                                    .of(
                                            argument,
                                            entry.packageName(),
                                            core.config().enabled())
                                    .text()
                            : null,
                    argument.get("default_value")));
        }
        fields.required("returns");
        Fields result = new Fields(fields.mapping("returns").values(), "the result of " + fields.subject());
        return new UserFunction(
                core, arguments, new UserFunction.Result(result.requiredText("data_type"), result.text("description")));
    }
}
