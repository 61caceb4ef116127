import type { Expression, ExpressionBuilder, Kysely, SqlBool } from "kysely";
import type { Range, Table, Where, Writes } from "../community/storage.ts";
import { decode, encode, encodeValue, keyOf } from "./columns.ts";

/** The rows' types are checked where they are declared, in `community/`. */
type AnyTables = Record<string, Record<string, unknown>>;
export type Connection = Kysely<AnyTables>;

/** Both databases limit a statement's parameters. */
const ROWS_A_STATEMENT = 200;

/** The one query layer, for both databases. */
export function queriesOn(db: Connection, lock: Writes["lock"]): Writes {
  const list: Writes["list"] = async <T extends Table>(table: T, where: Where<T>, range: Range<T> = {}) => {
    const matches = db.selectFrom(table as string).where(matching(table, where));
    let query = range.only === undefined ? matches.selectAll() : matches.select(range.only as readonly string[]);
    for (const column of range.by ?? keyOf(table))
      query = query.orderBy(column as string, range.descending ? "desc" : "asc");
    const rows = await (range.limit === undefined ? query : query.limit(range.limit)).execute();
    return rows.map((row) => decode(table, row));
  };
  return {
    lock,
    list,
    find: async (table, where) => (await list(table, where, { by: [], limit: 1 }))[0],
    async insert(table, ...rows) {
      for (let from = 0; from < rows.length; from += ROWS_A_STATEMENT) {
        const values = rows.slice(from, from + ROWS_A_STATEMENT).map((row) => encode(table, row));
        await db
          .insertInto(table as string)
          .values(values)
          .execute();
      }
    },
    async update(table, where, changes) {
      const query = db
        .updateTable(table as string)
        .set(encode(table, changes))
        .where(matching(table, where));
      return Number((await query.executeTakeFirstOrThrow()).numUpdatedRows);
    },
    async remove(table, where) {
      const query = db.deleteFrom(table as string).where(matching(table, where));
      return Number((await query.executeTakeFirstOrThrow()).numDeletedRows);
    },
  };
}

type Builder = ExpressionBuilder<AnyTables, string>;

function matching(table: Table, where: object): (eb: Builder) => Expression<SqlBool> {
  const tests = Object.entries(where).filter(([, test]) => test !== undefined);
  return (eb) => eb.and(tests.map(([column, test]) => condition(eb, table, column, test)));
}

function condition(eb: Builder, table: Table, column: string, test: unknown): Expression<SqlBool> {
  const { is, than } = (typeof test === "object" && test !== null ? test : { is: "=", than: test }) as {
    is: "=" | "!=" | "<" | "<=" | ">" | ">=" | "in";
    than: unknown;
  };
  if (than === null) return eb(column, is === "=" ? "is" : "is not", null);
  if (!Array.isArray(than)) return eb(column, is, encodeValue(table, column, than));
  return than.length === 0 ? eb.or([]) : eb(column, "in", than);
}
