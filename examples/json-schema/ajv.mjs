import Ajv from 'ajv/dist/2020.js';

// Strict mode refuses many schemas that the specification allows.
export default ({ schema, data }) =>
  new Ajv({ strict: false, logger: false }).validate(schema, data);
