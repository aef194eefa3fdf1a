package dev.varve.engine.database;

import dev.varve.warehouse.StatementStatus;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A statement's outcome as templates, progress lines and {@code run_results.json} show it.
 *
 * @param message such as {@code SELECT 5}, or {@code OK} from a warehouse that says no more
 * @param code the message without its numbers
 */
public record AdapterResponse(
        String message, @Nullable String code, @Nullable Long rowsAffected) {
    public static AdapterResponse of(String message) {
        return new AdapterResponse(message, null, null);
    }

    public static AdapterResponse of(StatementStatus status) {
        String tag = status.tag();
        if (tag == null) {
            return of("OK");
        }
        int end = tag.length();
        while (end > 0 && !Character.isLetter(tag.charAt(end - 1))) {
            end--;
        }
        return new AdapterResponse(tag, tag.substring(0, end), status.rowCount());
    }

    /** The {@code adapter_response} of a result, which leaves out what is unknown. */
    public Map<String, Object> toMap() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("_message", message);
        if (code != null) {
            fields.put("code", code);
        }
        if (rowsAffected != null) {
            fields.put("rows_affected", rowsAffected);
        }
        return fields;
    }
}
