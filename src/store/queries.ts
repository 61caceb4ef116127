import { CompiledQuery, type Kysely, type QueryResult } from "kysely";
import type { Range, Table, Where, Writes } from "../community/storage.ts";
import { decode, encodeValue, keyOf } from "./columns.ts";
import type { Dialect } from "./store.ts";

/** The rows' types are checked where they are declared, in `community/`. */
type Row = Record<string, unknown>;
export type Connection = Kysely<Record<string, Row>>;

/** Both databases limit a statement's parameters. */
const ROWS_A_STATEMENT = 200;
const COMPARISONS = ["=", "!=", "<", "<=", ">", ">="];

/** The one query layer, for both databases. It writes its own SQL, since a builder took a good part of an action's time. */
export function queriesOn(db: Connection, dialect: Dialect, lock: Writes["lock"]): Writes {
  const run = (table: Table, write: (parts: Parts) => string): Promise<QueryResult<Row>> => {
    const parts = new Parts(table, dialect);
    return db.executeQuery(CompiledQuery.raw(write(parts), parts.values));
  };
  const list: Writes["list"] = async <T extends Table>(table: T, where: Where<T>, range: Range<T> = {}) => {
    const columns = range.only?.map(quoted).join() ?? "*";
    const { rows } = await run(
      table,
      (parts) => `select ${columns} from ${table}${parts.where(where)}${parts.range(range)}`,
    );
    return rows.map((row) => decode(table, row));
  };
  return {
    lock,
    list,
    find: async (table, where) => (await list(table, where, { by: [], limit: 1 }))[0],
    async insert(table, ...rows) {
      for (let from = 0; from < rows.length; from += ROWS_A_STATEMENT) {
        await run(table, (parts) => `insert into ${table} ${parts.rows(rows.slice(from, from + ROWS_A_STATEMENT))}`);
      }
    },
    async update(table, where, changes) {
      const done = await run(table, (parts) => `update ${table} set ${parts.changes(changes)}${parts.where(where)}`);
      return Number(done.numAffectedRows);
    },
    async remove(table, where) {
      return Number((await run(table, (parts) => `delete from ${table}${parts.where(where)}`)).numAffectedRows);
    },
  };
}

const quoted = (column: string): string => `"${column.replaceAll('"', '""')}"`;

/** The parts of one statement, to be asked for in their order. A value only ever goes in as a parameter. */
class Parts {
  readonly values: unknown[] = [];
  private readonly table: Table;
  private readonly dialect: Dialect;

  constructor(table: Table, dialect: Dialect) {
    this.table = table;
    this.dialect = dialect;
  }

  rows(rows: readonly object[]): string {
    const columns = Object.keys(rows[0] ?? {});
    const tuples = rows.map((row) => `(${columns.map((column) => this.value(column, (row as Row)[column])).join()})`);
    return `(${columns.map(quoted).join()}) values ${tuples.join()}`;
  }

  changes(changes: object): string {
    return Object.entries(changes)
      .map(([column, value]) => `${quoted(column)} = ${this.value(column, value)}`)
      .join();
  }

  where(where: object): string {
    const tests = Object.entries(where).filter(([, test]) => test !== undefined);
    return tests.length === 0 ? "" : ` where ${tests.map(([column, test]) => this.test(column, test)).join(" and ")}`;
  }

  range({
    by = keyOf(this.table),
    descending,
    limit,
  }: {
    by?: string[];
    descending?: boolean;
    limit?: number;
  }): string {
    const order = by.map((column) => `${quoted(column)}${descending ? " desc" : ""}`).join();
    return `${order && ` order by ${order}`}${limit === undefined ? "" : ` limit ${this.value("", limit)}`}`;
  }

  private test(column: string, test: unknown): string {
    const { is, than } = typeof test === "object" && test !== null ? (test as Row) : { is: "=", than: test };
    if (than === null) return `${quoted(column)} ${is === "=" ? "is" : "is not"} null`;
    if (Array.isArray(than))
      return than.length === 0
        ? "false"
        : `${quoted(column)} in (${than.map((each) => this.value(column, each)).join()})`;
    if (!COMPARISONS.includes(is as string)) throw new Error(`${column} cannot be compared by "${is}".`);
    return `${quoted(column)} ${is} ${this.value(column, than)}`;
  }

  private value(column: string, value: unknown): string {
    const position = this.values.push(encodeValue(this.table, column, value));
    return this.dialect === "postgres" ? `$${position}` : "?";
  }
}
