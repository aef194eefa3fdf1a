package dev.varve.engine.event;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** dbt's names and codes for warnings. Projects list them in {@code warn_error_options}, raised by Varve or not. */
public final class WarningNames {
    /** The code in the JSON log of every warning that dbt does not have. */
    private static final String OWN_CODE = "V001";

    private static final Map<String, String> CODES = Map.ofEntries(
            Map.entry("BehaviorChangeEvent", "D000"),
            Map.entry("PackageRedirectDeprecation", "D001"),
            Map.entry("PackageInstallPathDeprecation", "D002"),
            Map.entry("ConfigSourcePathDeprecation", "D003"),
            Map.entry("ConfigDataPathDeprecation", "D004"),
            Map.entry("AdapterDeprecationWarning", "D005"),
            Map.entry("MetricAttributesRenamed", "D006"),
            Map.entry("ExposureNameDeprecation", "D007"),
            Map.entry("InternalDeprecation", "D008"),
            Map.entry("EnvironmentVariableRenamed", "D009"),
            Map.entry("ConfigLogPathDeprecation", "D010"),
            Map.entry("ConfigTargetPathDeprecation", "D011"),
            Map.entry("TestsConfigDeprecation", "D012"),
            Map.entry("CollectFreshnessReturnSignature", "D012"),
            Map.entry("ProjectFlagsMovedDeprecation", "D013"),
            Map.entry("SpacesInResourceNameDeprecation", "D014"),
            Map.entry("ResourceNamesWithSpacesDeprecation", "D015"),
            Map.entry("PackageMaterializationOverrideDeprecation", "D016"),
            Map.entry("SourceFreshnessProjectHooksNotRun", "D017"),
            Map.entry("MFTimespineWithoutYamlConfigurationDeprecation", "D018"),
            Map.entry("MFCumulativeTypeParamsDeprecation", "D019"),
            Map.entry("MicrobatchMacroOutsideOfBatchesDeprecation", "D020"),
            Map.entry("GenericJSONSchemaValidationDeprecation", "D022"),
            Map.entry("UnexpectedJinjaBlockDeprecation", "D023"),
            Map.entry("DuplicateYAMLKeysDeprecation", "D024"),
            Map.entry("CustomTopLevelKeyDeprecation", "D025"),
            Map.entry("CustomKeyInConfigDeprecation", "D026"),
            Map.entry("CustomKeyInObjectDeprecation", "D027"),
            Map.entry("DeprecationsSummary", "D028"),
            Map.entry("CustomOutputPathInSourceFreshnessDeprecation", "D029"),
            Map.entry("PropertyMovedToConfigDeprecation", "D030"),
            Map.entry("WEOIncludeExcludeDeprecation", "D031"),
            Map.entry("ModelParamUsageDeprecation", "D032"),
            Map.entry("ModulesItertoolsUsageDeprecation", "D034"),
            Map.entry("SourceOverrideDeprecation", "D035"),
            Map.entry("EnvironmentVariableNamespaceDeprecation", "D036"),
            Map.entry("MissingPlusPrefixDeprecation", "D037"),
            Map.entry("ArgumentsPropertyInGenericTestDeprecation", "D038"),
            Map.entry("MissingArgumentsPropertyInGenericTestDeprecation", "D039"),
            Map.entry("DuplicateNameDistinctNodeTypesDeprecation", "D040"),
            Map.entry("GetMetaKeyWarning", "D041"),
            Map.entry("AdapterEventWarning", "E003"),
            Map.entry("CatalogGenerationError", "E040"),
            Map.entry("ConstraintNotEnforced", "E048"),
            Map.entry("ConstraintNotSupported", "E049"),
            Map.entry("TypeCodeNotFound", "E050"),
            Map.entry("InvalidValueForField", "I008"),
            Map.entry("ValidationWarning", "I009"),
            Map.entry("UnableToPartialParse", "I024"),
            Map.entry("UnusedResourceConfigPath", "I051"),
            Map.entry("SeedIncreased", "I052"),
            Map.entry("SeedExceedsLimitSamePath", "I053"),
            Map.entry("SeedExceedsLimitAndPathChanged", "I054"),
            Map.entry("SeedExceedsLimitChecksumChanged", "I055"),
            Map.entry("UnusedTables", "I056"),
            Map.entry("WrongResourceSchemaFile", "I057"),
            Map.entry("NoNodeForYamlKey", "I058"),
            Map.entry("MacroNotFoundForPatch", "I059"),
            Map.entry("NodeNotFoundOrDisabled", "I060"),
            Map.entry("JinjaLogWarning", "I061"),
            Map.entry("DeprecatedModel", "I065"),
            Map.entry("UpcomingReferenceDeprecation", "I066"),
            Map.entry("DeprecatedReference", "I067"),
            Map.entry("UnsupportedConstraintMaterialization", "I068"),
            Map.entry("SemanticValidationFailure", "I070"),
            Map.entry("UnversionedBreakingChange", "I071"),
            Map.entry("WarnStateTargetEqual", "I072"),
            Map.entry("FreshnessConfigProblem", "I073"),
            Map.entry("MicrobatchModelNoEventTimeInputs", "I074"),
            Map.entry("InvalidConcurrentBatchesConfig", "I075"),
            Map.entry("InvalidMacroAnnotation", "I076"),
            Map.entry("PackageNodeDependsOnRootProjectNode", "I077"),
            Map.entry("DepsUnpinned", "M029"),
            Map.entry("NoNodesForSelectionCriteria", "M030"),
            Map.entry("DepsScrubbedPackageName", "M035"),
            Map.entry("LogTestResult", "Q007"),
            Map.entry("LogNodeResult", "Q008"),
            Map.entry("LogFreshnessResult", "Q018"),
            Map.entry("NothingToDo", "Q035"),
            Map.entry("NoNodesSelected", "Q038"),
            Map.entry("SnapshotTimestampWarning", "Q043"),
            Map.entry("LogBatchResult", "Q046"),
            Map.entry("RunResultWarning", "Z021"),
            Map.entry("RunResultWarningMessage", "Z046"),
            Map.entry("Note", "Z050"));

    private WarningNames() {}

    public static Set<String> all() {
        return new TreeSet<>(CODES.keySet());
    }

    /** Varve's own warnings go by their error codes, which are in capitals. */
    public static boolean isKnown(String name) {
        return CODES.containsKey(name) || name.equals(name.toUpperCase(Locale.ROOT));
    }

    public static boolean isDeprecation(String name) {
        return code(name).startsWith("D");
    }

    static String code(String name) {
        return CODES.getOrDefault(name, OWN_CODE);
    }
}
