package dev.varve.postgres;

/** The SQL that finds the views which pin the types of a table's columns, and writes the statements to rebuild them. */
final class BoundViews {
    /** Each view once, at the length of its longest path from the table, so that it comes after all that it reads. */
    private static final String VIEWS = """
            with recursive bound(id, depth) as (
                select r.ev_class, 1 from pg_depend d
                join pg_rewrite r on r.oid = d.objid and d.classid = 'pg_rewrite'::regclass and r.rulename = '_RETURN'
                join pg_attribute a on a.attrelid = d.refobjid and a.attnum = d.refobjsubid
                where d.refclassid = 'pg_class'::regclass and d.refobjid = %s and a.attname in (%s)
                union
                select r.ev_class, depth + 1 from bound
                join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = bound.id
                join pg_rewrite r on r.oid = d.objid and d.classid = 'pg_rewrite'::regclass and r.rulename = '_RETURN'
                where r.ev_class <> bound.id),
            views as (
                select c.*, depth, quote_ident(n.nspname) || '.' || quote_ident(c.relname) as name,
                    case c.relkind when 'm' then 'materialized view' else 'view' end as kind
                from (select id, max(depth) as depth from bound group by id) bound
                join pg_class c on c.oid = bound.id
                join pg_namespace n on n.oid = c.relnamespace)
            """;

    private static final String REMOVAL =
            "select format('drop %s %s', kind, name) from views order by depth desc, name";

    /** Default privileges may give the new view grants that the old one did not have, so those are revoked first. */
    private static final String RESTORATION = """
            select statement from views v, lateral (
                select 1, format('create %s %s %s as %s %s', kind, name, 'with (' || array_to_string(reloptions, ', ') || ')',
                    rtrim(pg_get_viewdef(v.oid), ';'), case when not relispopulated then 'with no data' end)
                union all
                select distinct 2, format('revoke all on %s from %s', name, case grantee when 0 then 'public' else grantee::regrole::text end)
                from pg_default_acl, aclexplode(defaclacl)
                where defaclobjtype = 'r' and grantee not in (v.relowner, defaclrole)
                union all
                select 3, format('alter %s %s owner to %s', kind, name, relowner::regrole)
                union all
                select 4, format('grant %s %s on %s to %s %s', privilege_type, columns, name,
                    case grantee when 0 then 'public' else grantee::regrole::text end,
                    case when is_grantable then 'with grant option' end)
                from (
                    select null as columns, relacl as acl
                    union all select format('(%I)', attname), attacl from pg_attribute where attrelid = v.oid) acls,
                    aclexplode(acl)
                union all
                select 5, case objsubid when 0 then format('comment on %s %s is %L', kind, name, description)
                    else format('comment on column %s.%I is %L', name, attname, description) end
                from pg_description left join pg_attribute on attrelid = objoid and attnum = objsubid
                where objoid = v.oid and classoid = 'pg_class'::regclass
                union all
                select 6, format('alter view %s alter column %I set default %s', name, attname, pg_get_expr(adbin, adrelid))
                from pg_attrdef join pg_attribute on attrelid = adrelid and attnum = adnum where adrelid = v.oid
                union all
                select 7, pg_get_indexdef(indexrelid) from pg_index where indrelid = v.oid
                union all
                select 8, pg_get_triggerdef(t.oid) from pg_trigger t where tgrelid = v.oid
                union all
                select 9, pg_get_ruledef(r.oid) from pg_rewrite r where ev_class = v.oid and rulename <> '_RETURN'
            ) steps (step, statement)
            order by depth, name, step""";

    private final String views;

    /**
     * Finds the views on some columns of a table.
     *
     * @param table SQL for the table's id
     * @param columns the columns' names as literals, between commas
     */
    BoundViews(String table, String columns) {
        this.views = VIEWS.formatted(table, columns);
    }

    String removal() {
        return views + REMOVAL;
    }

    String restoration() {
        return views + RESTORATION;
    }
}
