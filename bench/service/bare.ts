// The baseline: a Fastify route that commits one row, with the store's own SQLite settings.
import Database from "better-sqlite3";
import Fastify from "fastify";
import { PRAGMAS } from "../../src/store/sqlite.ts";

const database = new Database(process.argv[2]);
for (const pragma of PRAGMAS) database.pragma(pragma);
database.exec("create table actions (id integer primary key, fight text, body text)");
const insert = database.prepare("insert into actions (fight, body) values (?, ?)");

const app = Fastify();
app.post<{ Params: { id: string } }>("/api/v1/fights/:id/actions", async ({ params, body }) => ({
  row: insert.run(params.id, JSON.stringify(body)).lastInsertRowid,
}));
console.log(`serving at ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
