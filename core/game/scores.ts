export * from '../records/scores';
export { recordMerit } from '../records/fold';
