// The way into this procedure.
export { checkFactorization, type Factorization } from "./factorization.ts";
export { type Arithmetic, calculate } from "./modular.ts";
export {
  checkNotPrime,
  checkPrime,
  DETERMINISTIC_BOUND,
  type OrderWitness,
  type Primality,
  type PrimeCertificate,
} from "./primality.ts";
export { jacobi, passesStrongTest, quadraticPower, splitTwos } from "./residues.ts";
