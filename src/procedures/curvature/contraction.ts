// Einstein summation. Operands are taken one at a time, and an index is summed as soon as no later
// one has it, so a chain of matrices costs no more than their products.
import { partition, zipMap } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Fraction } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { entryOf, Field } from "../matrices/index.ts";
import { timesLazily } from "./geometry.ts";
import { indexLists, remembered } from "./tensor.ts";

const { proved } = trust("curvature");

export interface Contraction {
  /** Entries are listed with the last index running fastest. */
  readonly operands: readonly {
    readonly letters: readonly string[];
    readonly entries: readonly Expr[];
  }[];
  readonly sizes: ReadonlyMap<string, number>;
  readonly output: readonly string[];
}

type Place = ReadonlyMap<string, number>;

/** Wherever the operands have values, the result has these entries, in the same order. */
export interface Contracted {
  readonly kind: "contracted";
  readonly of: Contraction;
  readonly entries: readonly Expr[];
}

export function contract(contraction: Contraction): Theorem<Contracted> {
  const { operands, sizes, output } = contraction;
  const [field, rows] = Field.asWritten([operands.map(({ entries }) => entries)]);
  const sizeOf = (letter: string): number => sizes.get(letter) as number;

  let [open, product] = [[] as string[], (_: Place): Fraction => Fraction.ONE];
  for (const [k, { letters }] of operands.entries()) {
    const later = [...output, ...operands.slice(k + 1).flatMap((operand) => operand.letters)];
    const [kept, summed] = partition(new Set([...open, ...letters]), (letter) =>
      later.includes(letter),
    );
    const [earlier, terms] = [product, indexLists(summed.map(sizeOf))];

    const partial = remembered((...indices) =>
      field.tidy(
        Fraction.sum(
          terms.map((rest) => {
            const place = zipMap([...kept, ...summed], [...indices, ...rest]);
            const offset = letters.reduce(
              (total, letter) => total * sizeOf(letter) + (place.get(letter) as number),
              0,
            );
            return timesLazily(entryOf(rows, k, offset), () => earlier(place));
          }),
        ),
      ),
    );
    [open, product] = [
      kept,
      (place) => partial(...kept.map((letter) => place.get(letter) as number)),
    ];
  }

  const entries = indexLists(output.map(sizeOf)).map((indices) =>
    field.toExpr(product(zipMap(output, indices))),
  );
  return proved(
    { kind: "contracted", of: contraction, entries },
    { over: "real", method: "exact summation" },
  );
}
