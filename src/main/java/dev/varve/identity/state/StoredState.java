package dev.varve.identity.state;

import dev.varve.identity.Settings;
import dev.varve.identity.work.Storage;
import dev.varve.identity.work.Workbench;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.Optional;

/**
 * The names, as SQL, of the state's tables that lookups read. The six tables would not do: they keep neither an id's
 * direct parent nor which of a person's ids a value was seen with.
 */
public record StoredState(String ids, String values, String links) {
    /** Empty before the first run. It fails where the state is incomplete, or was made with other settings. */
    public static Optional<StoredState> find(Session session, RelationName state, Settings settings) {
        Scratch scratch = new Scratch(Workbench.of(session, state, Storage.DEFAULT));
        scratch.bench().turn().requireSettled();
        if (Header.read(scratch, state, settings).isEmpty()) {
            return Optional.empty();
        }
        Store store = new Store(scratch, state);
        store.requireComplete();
        return Optional.of(new StoredState(
                store.name(StateTable.IDS), store.name(StateTable.VALUES), store.name(StateTable.LINKS)));
    }
}
