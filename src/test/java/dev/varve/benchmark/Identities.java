package dev.varve.benchmark;

import dev.varve.format.WholeFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The six identity tables and the resolver, beside one query that groups the same events by their id. The argument is
 * the number of events. Each figure is from one run, which at ten million is long enough.
 */
final class Identities implements Benchmark.Workload {
    private static final String BASELINE = """
            select count(*), sum(events) from (
              select json_extract_string(contexts_com_snowplowanalytics_snowplow_identity_2, '$[0].snowplow_id'),
                count(*) as events
              from atomic.events group by 1)""";

    /** Both read the same events; the resolver ignores the ids that they carry. */
    enum Work {
        TABLES("The six tables", "package:snowplow_identities", "{}"),
        RESOLVER("The resolver", "snowplow_identities_resolved_events", """
                {varve__resolver: {identifiers: [
                  {name: user_id, unique: true}, {name: domain_userid, columns: [domain_userid, refr_domain_userid]}]}}""");

        private final String title;
        private final String selector;
        private final String vars;

        Work(String title, String selector, String vars) {
            this.title = title;
            this.selector = selector;
            this.vars = vars;
        }

        String title() {
            return title;
        }

        Usage run(Bench bench, Path project, String javaOptions, String refresh) {
            return bench.measure(
                    project,
                    "env",
                    "VARVE_JAVA_OPTS=" + javaOptions,
                    bench.varve(),
                    "run",
                    refresh,
                    "--select",
                    selector,
                    "--vars",
                    vars);
        }
    }

    @Override
    public void run(Bench bench, List<String> arguments) {
        long events = arguments.isEmpty() ? 10_000_000 : Long.parseLong(arguments.get(0));
        traffic(bench, events);
        // A smaller count shrinks the shapes too, so that the workload can be tried quickly.
        long cluster = Math.max(10, Math.min(100_000, events / 100));
        long chain = Math.max(10, Math.min(1_000, events / 1_000));
        shape(bench, "cluster", cluster / 4, cluster, "0");
        shape(bench, "chain", chain / 2, chain, "n - 1");
    }

    private static void traffic(Bench bench, long events) {
        Site tenth = Site.of(bench, "tenth", IdentityEvents.traffic(events / 10));
        Site site = Site.of(bench, "whole", IdentityEvents.traffic(events));
        System.out.printf(
                Locale.ROOT,
                "%,d rows over 100 days, and %,d on the next%n",
                site.count("atomic.events"),
                site.count("atomic.next_day"));
        long start = System.nanoTime();
        site.sql(BASELINE);
        double baseline = (System.nanoTime() - start) / 1e9;

        double tables = site.time(Work.TABLES, "--full-refresh");
        print(Work.TABLES, "full refresh", tables, "the baseline", baseline, "at most 10");
        double resolver = site.time(Work.RESOLVER, "--full-refresh");
        print(Work.RESOLVER, "full refresh", resolver, "the baseline", baseline, "at most 25");

        site.sql("insert into atomic.events select * from atomic.next_day");
        for (Work work : Work.values()) {
            double whole = work == Work.TABLES ? tables : resolver;
            print(work, "one more day", site.time(work, "--no-full-refresh"), "full refresh", whole, "at most 0.2");
            print(work, "all events", whole, "a tenth", tenth.time(work, "--full-refresh"), "at most 12");
        }
    }

    /** Time should grow no faster than the rows that come out, and a chain's grow with the square of its depth. */
    private static void shape(Bench bench, String name, long fewer, long more, String parent) {
        Site small = Site.of(bench, "small_" + name, IdentityEvents.merges(fewer, parent));
        Site large = Site.of(bench, "large_" + name, IdentityEvents.merges(more, parent));
        for (Work work : Work.values()) {
            double smallSeconds = small.time(work, "--full-refresh");
            double largeSeconds = large.time(work, "--full-refresh");
            String output = "analytics_derived.snowplow_identities_"
                    + (work == Work.TABLES ? "id_mapping_scd" : "resolved_events");
            print(
                    work,
                    String.format(Locale.ROOT, "a %s of %,d merges", name, more),
                    largeSeconds,
                    String.format(Locale.ROOT, "of %,d", fewer),
                    smallSeconds,
                    String.format(Locale.ROOT, "of rows %.2f", (double) large.count(output) / small.count(output)));
        }
    }

    private static void print(Work work, String timed, double seconds, String other, double otherSeconds, String aim) {
        System.out.printf(
                Locale.ROOT,
                "%s: %s %.2f s, %s %.2f s, ratio %.2f (%s)%n",
                work.title,
                timed,
                seconds,
                other,
                otherSeconds,
                seconds / otherSeconds,
                aim);
    }

    /** A project with the package, and its events. */
    record Site(Bench bench, Path project) {
        static Site of(Bench bench, String name, String events) {
            Site site = new Site(bench, bench.newProject(name));
            WholeFile.write(site.project.resolve("packages.yml"), "packages: [{package: varve/snowplow_identities}]\n");
            site.sql(events);
            return site;
        }

        double time(Work work, String refresh) {
            return work.run(bench, project, "-Xmx2g", refresh).seconds();
        }

        long count(String table) {
            return Long.parseLong(sql("select count(*) from " + table).get(0));
        }

        List<String> sql(String sql) {
            return Bench.sql(project.resolve("warehouse.duckdb"), sql);
        }
    }
}
