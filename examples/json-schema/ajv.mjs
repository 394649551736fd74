import Ajv from 'ajv/dist/2020.js';

const compiled = new Map();

export default function validate({ schema, data }) {
  const key = JSON.stringify(schema);
  // Strict mode refuses many schemas that the specification allows.
  if (!compiled.has(key))
    compiled.set(key, new Ajv({ strict: false, logger: false }).compile(schema));
  return compiled.get(key)(data);
}
