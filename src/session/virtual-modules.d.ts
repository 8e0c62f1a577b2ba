declare module 'virtual:shipped-models' {
  const models: import('./shipped-models').ShippedModel[];
  export default models;
}
