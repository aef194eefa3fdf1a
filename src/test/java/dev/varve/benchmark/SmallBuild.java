package dev.varve.benchmark;

import java.time.LocalDate;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A repeated {@code build} of a lending library's project: 3 seeds, 3 views, 2 tables and 20 tests. */
final class SmallBuild implements Benchmark.Workload {
    private static final List<String> GENRES = List.of("fiction", "history", "science", "travel");
    private static final LocalDate OPENING = LocalDate.of(2024, 1, 1);

    @Override
    public void run(Bench bench, List<String> arguments) {
        Side dbt = writeTo(bench.dbtSide("small"));
        Side varve = writeTo(bench.varveSide("small"));
        bench.compare("Build of 28 nodes", 7, dbt.timing(() -> {}, "build"), varve.timing(() -> {}, "build"));
        varve.checkAgreesWith(dbt);
    }

    private static Side writeTo(Side side) {
        side.write("dbt_project.yml", """
                name: app
                profile: app
                vars:
                  genres: [fiction, history, science, travel]
                models:
                  app:
                    +materialized: table
                    staging:
                      +materialized: view
                """);
        side.write("seeds/raw_members.csv", csv("id,name,joined_on", 100, id -> id + ",Member " + id + "," + day(id)));
        side.write(
                "seeds/raw_books.csv",
                csv("id,title,genre", 80, id -> id + ",Volume " + id + "," + GENRES.get(id % 4)));
        side.write(
                "seeds/raw_loans.csv",
                csv(
                        "id,member,book,lent_on,days,fine_cents",
                        150,
                        id -> id + "," + (1 + id * 7 % 100) + "," + (1 + id * 3 % 80) + "," + day(100 + id) + ","
                                + (5 + id % 30) + "," + id % 5 * 40));
        writeModels(side);
        writeProperties(side);
        return side;
    }

    private static void writeModels(Side side) {
        side.write(
                "models/staging/stg_members.sql",
                "select id as member_id, name, joined_on from {{ ref('raw_members') }}\n");
        side.write("models/staging/stg_books.sql", "select id as book_id, title, genre from {{ ref('raw_books') }}\n");
        side.write("models/staging/stg_loans.sql", """
                select id as loan_id, member as member_id, book as book_id, lent_on, fine_cents,
                    case when days > 21 then 'late' else 'on_time' end as status
                from {{ ref('raw_loans') }}
                """);
        side.write("models/loans.sql", """
                select loans.*, books.title, books.genre
                from {{ ref('stg_loans') }} as loans
                join {{ ref('stg_books') }} as books using (book_id)
                """);
        side.write("models/members.sql", """
                select members.member_id, members.name, min(loans.lent_on) as first_loan_on,
                    {% for genre in var('genres') %}
                    count(case when loans.genre = '{{ genre }}' then 1 end) as {{ genre }}_loans,
                    {% endfor %}
                    coalesce(sum(loans.fine_cents), 0) as fine_cents
                from {{ ref('stg_members') }} as members
                left join {{ ref('loans') }} as loans using (member_id)
                group by 1, 2
                """);
    }

    private static void writeProperties(Side side) {
        side.write("models/staging/properties.yml", """
                models:
                  - name: stg_members
                    columns:
                      - {name: member_id, data_tests: [unique, not_null]}
                  - name: stg_books
                    columns:
                      - {name: book_id, data_tests: [unique, not_null]}
                      - name: genre
                        data_tests:
                          - accepted_values: {arguments: {values: [fiction, history, science, travel]}}
                  - name: stg_loans
                    columns:
                      - {name: loan_id, data_tests: [unique, not_null]}
                      - name: status
                        data_tests:
                          - accepted_values: {arguments: {values: [late, on_time]}}
                """);
        side.write("models/properties.yml", """
                models:
                  - name: loans
                    description: One row for each time that a book was lent.
                    columns:
                      - {name: loan_id, data_tests: [unique, not_null]}
                      - name: member_id
                        data_tests:
                          - not_null
                          - relationships: {arguments: {to: ref('members'), field: member_id}}
                      - name: book_id
                        data_tests:
                          - not_null
                          - relationships: {arguments: {to: ref('stg_books'), field: book_id}}
                      - {name: lent_on, data_tests: [not_null]}
                      - {name: genre, data_tests: [not_null]}
                  - name: members
                    description: One row for each member, with their loans by genre.
                    columns:
                      - {name: member_id, data_tests: [unique, not_null]}
                      - {name: name, data_tests: [not_null]}
                      - {name: fine_cents, description: All fines so far., data_tests: [not_null]}
                """);
    }

    private static LocalDate day(int number) {
        return OPENING.plusDays(number);
    }

    private static String csv(String header, int rows, IntFunction<String> row) {
        return IntStream.rangeClosed(1, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }
}
