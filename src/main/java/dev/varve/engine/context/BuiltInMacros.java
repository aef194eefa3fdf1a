package dev.varve.engine.context;

import dev.varve.format.Resources;
import dev.varve.project.ProjectHost.MacroFile;
import dev.varve.project.manifest.MacroIndex;
import java.util.ArrayList;
import java.util.List;

/** The macro files that ship with Varve. Each folder is a package, and lists its files in an {@code index.txt}. */
final class BuiltInMacros {
    /** Varve's own macros, which are called by their package's name and never by a bare one. */
    static final String VARVE_PACKAGE = "varve";

    private BuiltInMacros() {}

    /** The files for one type of warehouse, with those that win first. */
    static List<MacroFile> of(String warehouseType) {
        List<MacroFile> files = new ArrayList<>();
        for (String type : lineage(warehouseType)) {
            addFolder(files, type, "dbt_" + type);
        }
        addFolder(files, VARVE_PACKAGE, VARVE_PACKAGE);
        addFolder(files, MacroIndex.CORE_PACKAGE, MacroIndex.CORE_PACKAGE);
        return files;
    }

    /** Projects for these warehouses count on falling back to another's macros. */
    private static List<String> lineage(String type) {
        return switch (type) {
            case "redshift" -> List.of(type, "postgres");
            case "databricks" -> List.of(type, "spark");
            default -> List.of(type);
        };
    }

    private static void addFolder(List<MacroFile> files, String folder, String packageName) {
        String index = "macros/" + folder + "/index.txt";
        if (!Resources.exists(index)) {
            // Dispatch must still know the prefix of a warehouse that Varve can only parse for.
            files.add(new MacroFile(packageName, "macros/none.sql", ""));
            return;
        }
        for (String name : Resources.text(index).strip().split("\n", -1)) {
            String file = name.strip();
            files.add(new MacroFile(packageName, "macros/" + file, Resources.text("macros/" + folder + "/" + file)));
        }
    }
}
