package dev.varve.identity.resolver;

import dev.varve.identity.Settings;
import dev.varve.identity.Staging;
import dev.varve.identity.resolver.graph.Graph;
import dev.varve.identity.resolver.graph.Identity;
import dev.varve.identity.work.Turn;
import dev.varve.identity.work.Workbench;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of the resolver. It counts whole or not at all. */
public final class Resolver {
    private final Scratch scratch;
    private final Turn turn;
    private final Store store;
    private final Settings settings;
    private final ResolverSettings rules;

    /** Hears of the tables that are made anew, for a caller that keeps a list of them. */
    public interface Tables {
        void replacing(RelationName name);

        void created(Relation relation);
    }

    /**
     * What a run reads.
     *
     * @param events a query for the source's rows
     * @param erasures a query for the requests, if the settings name a list
     * @param startedAt in UTC
     */
    public record Input(
            String events, @Nullable String erasures, LocalDateTime startedAt, boolean fullRefresh, Staging staging) {}

    /**
     * What a run did.
     *
     * @param rows how many it wrote, merge events and replayed rows among them
     * @param created whether the table is new
     */
    public record Result(long rows, boolean created) {}

    public Resolver(Workbench bench, RelationName target, Tables tables, Settings settings, ResolverSettings rules) {
        this.scratch = new Scratch(bench);
        this.turn = bench.turn();
        this.store = new Store(scratch, target, tables);
        this.settings = settings;
        this.rules = rules;
    }

    public Result run(Input input) {
        // The six tables take the same lock, to read the corrections and the rows as one run left them.
        return turn.take(store.name(Part.CORRECTIONS), input.fullRefresh(), found -> run(input, found));
    }

    private Result run(Input input, Turn.Start found) {
        Optional<Store.Progress> stored = found == Turn.Start.VOID ? Optional.empty() : store.open(settings);
        if (stored.isPresent() && found == Turn.Start.UNDONE) {
            store.correctAll();
        }
        Store.Progress progress = stored.orElse(Store.Progress.NONE);
        Source source = new Source(scratch, input.events(), settings, rules.columns());
        Requests requests = new Requests(scratch, rules, input.erasures());
        LocalDateTime from = settings.readFrom(progress.mark());
        source.requireValidTimes(from);
        Batch batch = new Batch(scratch, source, from);
        if (stored.isEmpty()) {
            input.staging().settle(scratch.session(), store.name(Part.CORRECTIONS));
        }
        batch.dropCopies(batch.table());
        Graph graph = new Graph(rules.types(), progress.nextNumber(), requests.soughtIds());
        long rows = stored.isPresent()
                ? resume(source, batch, requests, graph, progress)
                : start(source.layout(), batch, requests, graph);
        store.save(advanced(progress, batch.lastLoad(), input.startedAt(), graph.nextNumber()), settings);

        return new Result(rows, stored.isEmpty());
    }

    private long start(Layout layout, Batch batch, Requests requests, Graph graph) {
        turn.beforeRebuilding();
        store.create(layout, batch);
        requests.takeNew(store);
        Pass.Findings findings = Pass.over(scratch, layout, batch, graph, requests.all());
        new StoredGraph(scratch, store, graph).save();
        scratch.analyze(store.table(Part.IDENTITIES));
        long rows = new Output(scratch, store, layout).append(batch, findings);
        store.index();
        return rows;
    }

    private long resume(Source source, Batch batch, Requests requests, Graph graph, Store.Progress progress) {
        Layout layout = source.layout();
        store.follow(layout);
        turn.beforeChanging(store.inStep(), () -> store.open(settings).equals(Optional.of(progress)));
        Rewind rewind = new Rewind(scratch, store, source, batch);
        String disturbed = rewind.keepNewRows();
        String fresh = requests.takeNew(store);
        if (scratch.count(batch.table()) == 0 && scratch.count(fresh) == 0) {
            return 0;
        }
        StoredGraph stored = new StoredGraph(scratch, store, graph);
        stored.take(rewind.takeOutLateGroups(rules.types(), disturbed, requests, fresh));
        List<Identity> restored = graph.identities().stream()
                .filter(identity -> identity.erasedBy() == null)
                .toList();
        Pass.Findings findings = Pass.over(scratch, layout, batch, graph, requests.all());
        stored.save();
        Output output = new Output(scratch, store, layout);
        List<Identity> erased = restored.stream()
                .filter(identity -> identity.erasedBy() != null)
                .toList();
        if (!erased.isEmpty()) {
            output.erase(stored.stageErased(erased));
        }
        output.noteBackdated(batch, findings, progress.lastLoad());
        return output.append(batch, findings);
    }

    private static Store.Progress advanced(
            Store.Progress before, @Nullable LocalDateTime read, LocalDateTime startedAt, long nextNumber) {
        LocalDateTime last = before.lastLoad();
        if (last == null || (read != null && read.isAfter(last))) {
            last = read;
        }
        return new Store.Progress(last != null && last.isAfter(startedAt) ? startedAt : last, last, nextNumber);
    }
}
