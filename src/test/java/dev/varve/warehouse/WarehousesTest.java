package dev.varve.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.diagnostic.StandardErrorCode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WarehousesTest {
    @Test
    void anotherTypeIsDescribedWithoutSecretsAndRefusesToOpen() {
        WarehouseProvider provider = Warehouses.provider("bigquery");
        Map<String, ?> settings = Map.of("project", "p", "dataset", "d", "client_secret", "hidden");

        assertThat(provider.describe(settings))
                .isEqualTo(new TargetDescription(
                        "p",
                        "d",
                        Map.of("project", "p", "dataset", "d", "database", "p", "schema", "d"),
                        List.of("hidden")));
        assertThat(provider.dialect().render(RelationName.of("p", "d", "t"))).isEqualTo("`p`.`d`.`t`");
        assertThat(BaseWarehouseTest.failure(
                                () -> provider.open(settings, Path.of("")), StandardErrorCode.NOT_SUPPORTED)
                        .message())
                .contains("bigquery");
    }

    @Test
    void aMisspeltTypeSuggestsTheNearest() {
        assertThatThrownBy(() -> Warehouses.provider("postgers").open(Map.of(), Path.of("")))
                .hasMessageContaining("Did you mean 'postgres'?");
    }
}
