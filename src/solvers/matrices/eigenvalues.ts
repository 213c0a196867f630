import type { Theorem } from "../../kernel/index.ts";
import {
  type Eigenvalues,
  provedEigenvalues,
  readPencil,
  type SpectrumQuestion,
} from "../../procedures/matrices/index.ts";
import { exactOrFloating, type Outcome, solved, toDoubles } from "./doubles.ts";
import { floatingSpectrum } from "./floating-spectrum.ts";

const LARGEST_EXACT = { values: 32, vectors: 16 };

export function eigenvaluesOf(question: SpectrumQuestion): Promise<Outcome<Theorem<Eigenvalues>>> {
  const [a, b] = readPencil(question);
  const { vectors = false } = question;
  return exactOrFloating<Outcome<Theorem<Eigenvalues>>>(
    a,
    vectors ? LARGEST_EXACT.vectors : LARGEST_EXACT.values,
    () => ({ proof: provedEigenvalues(question) }),
    (methods, rows) => {
      const weights = b && toDoubles(b);
      const found = b && !weights ? undefined : methods.eigenpairs(rows, weights);
      return solved(found && floatingSpectrum(found, vectors));
    },
  );
}
