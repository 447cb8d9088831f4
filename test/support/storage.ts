import { createRequire } from 'node:module';
import { MemoryLevel } from 'memory-level';
import { onDisk } from '../../infra/local/storage';
import { MemoryRows } from './memory-rows';

const require = createRequire(import.meta.url);
const [db, validations] = [require('dynalite/db'), require('dynalite/validations')];

/** dynalite's server, whose `perform` validates and runs an operation without the HTTP and JSON around it. */
function tableServer(path, adapt = (store) => store) {
  const { create } = db;
  let store;
  db.create = (options) => (store = adapt(create(options)));
  const server = onDisk.tableServer(path);
  db.create = create;

  function perform(operation, input, done) {
    const name = validations.toLowerFirst(operation);
    const { types, custom } = require(`dynalite/validations/${name}`);
    try {
      validations.checkValidations(input, types, custom, store);
    } catch (error) {
      return done(error);
    }
    require(`dynalite/actions/${name}`)(store, input, done);
  }
  return Object.assign(server, { perform });
}

function withMemoryRows(store, onChange) {
  const [rows, descriptions] = [new Map(), new Map()];
  const rowsOf = (name, { lock }) => rows.get(name) ?? rows.set(name, new MemoryRows(lock, onChange)).get(name);
  const { getTable, getItemDb, getIndexDb, deleteItemDb } = store;
  return Object.assign(store, {
    getItemDb: (table) => rowsOf(table, getItemDb(table)),
    getIndexDb: (kind, table, index) => rowsOf(`${table} ${index}`, getIndexDb(kind, table, index)),
    deleteItemDb(table, done) {
      for (const name of rows.keys()) if (name.split(' ')[0] === table) rows.delete(name);
      descriptions.delete(table);
      deleteItemDb(table, done);
    },
    // Every operation on items first asks for the table's keys. The others pass a flag before `done`.
    getTable(table, done, ...rest) {
      if (rest.length > 0) return getTable(table, done, ...rest);
      if (descriptions.has(table)) return done(null, descriptions.get(table));
      getTable(table, (error, description) => {
        if (!error) descriptions.set(table, description);
        done(error, description);
      });
    },
  });
}

function memoryDatabase(onChange) {
  const database = new MemoryLevel({ valueEncoding: 'json', storeEncoding: 'utf8' });
  const [put, del] = [database.put.bind(database), database.del.bind(database)];
  const noting = (write) => (key, value) => {
    const before = database.getSync(key);
    onChange(() => (before === undefined ? del(key) : put(key, before)));
    return write(key, value);
  };
  return Object.assign(database, { put: noting(put), del: noting(del) });
}

/** The data folder, as `npm start` keeps it. */
export const inFolder = { ...onDisk, tableServer };

/** For a stack that is never started again. Only objects too large for the index are on disk. */
export function inMemory() {
  let undos;
  const onChange = (undo) => undos?.push(undo);
  return {
    database: () => memoryDatabase(onChange),
    tableServer: () => tableServer(undefined, (store) => withMemoryRows(store, onChange)),
    /** Starts noting writes, in place of any that were noted before. */
    mark: () => void (undos = []),
    async undoSinceMark() {
      for (const undo of undos.splice(0).reverse()) await undo();
    },
  };
}
