package dev.varve.project.cache;

import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.Resource;
import java.util.List;

/**
 * What parsing made of a model's file or of a properties file.
 *
 * @param stamp of the file's text and of the values of {@code variables}
 * @param variables the environment variables that were read for it
 * @param repeatable false if anything else went into it, such as the time, or came out of it, such as a line of output
 * @param names of the nodes that it defines or describes
 * @param resources the model and its generic tests, before their references are resolved
 */
public record ParsedFile(
        String id,
        long stamp,
        List<String> variables,
        boolean repeatable,
        List<String> names,
        List<Warnings.Warning> warnings,
        List<Resource> resources) {}
