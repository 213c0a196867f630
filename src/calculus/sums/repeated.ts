// The value of a sum or a product: a closed form if one is proved, else divergence or an enclosure.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, neg } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { freshName, replaceVariables } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, INFINITY, ONE, sym } from "../../expr/tree.ts";
import { byInduction, type Closed, type Operation } from "../../kernel/sums/certificates.ts";
import { classicProduct, classicSum } from "../../kernel/sums/classics.ts";
import { type Finding, plainFinding, withoutClosedForm } from "../../kernel/sums/findings.ts";
import { Range } from "../../kernel/sums/range.ts";
import { partialProduct } from "./partial-products.ts";
import { partialSum } from "./partial-sums.ts";
