// Follows a program symbolically: variables are put in, branches become pieces and loops become sums.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { type Node, TYPES } from "./expressions.ts";
import type { Block, Routine, Statement } from "./statements.ts";
import { arithmetic, asCondition, choice, Foreign, named, not, type Term } from "./terms.ts";
import { converted, Evaluator, pathOf, type Scope } from "./values.ts";

/** What a block gives if it runs to its end. Nothing stands for an error. */
type Then = (scope: Scope) => Term | undefined;

const MOST_STEPS = 5_000;
const MOST_CALLS_DEEP = 40;

/** A scope keeps the C type of a variable under this key. */
const typeKey = (name: string) => `type of ${name}`;

function assigned(scope: Scope, name: string, value: Term, declared?: string): Scope {
  const type = declared && TYPES.includes(declared) ? declared : scope.get(typeKey(name))?.text;
  const next = new Map(scope).set(name, converted(value, type));
  return type ? next.set(typeKey(name), named(type, "float")) : next;
}

const mentions = (node: Node, name: string): boolean =>
  pathOf(node) === name || node.args.some((arg) => mentions(arg, name));

export class Interpreter extends Evaluator {
  /** The inputs that are declared to be integers. */
  readonly integers = new Set<string>();
  readonly #routines = new Map<string, Routine>();
  #globals: Scope = new Map();
  #steps = 0;
  #depth = 0;

  /** What it returns, or else its last expression, function or assignment. */
  result(program: Block): Term {
    const last = program.at(-1);
    const result = this.#run(program, new Map(), (scope) => {
      if (last?.form === "function") return this.#enter(last, [], scope, true);
      // Assignments that do not all lead to the last are a system of equations.
      const isUsed = (name: string | undefined) =>
        program.some((each) => each.form !== "assign" || mentions(each.value, `${name}`));
      const isChain = program
        .slice(0, -1)
        .every((each) => each.form !== "assign" || isUsed(pathOf(each.target)));
      if (last?.form === "assign" && isChain) return this.value(last.target, scope);
      throw new Foreign("the code gives no value; end it with return");
    });
    if (!result) throw new Unsupported("the code always raises an error");
    return result;
  }

  protected invoke(name: string, args: readonly Node[], scope: Scope): Term | undefined {
    const routine = this.#routines.get(name);
    return routine && this.#enter(routine, args, scope, false);
  }

  #enter(routine: Routine, args: readonly Node[], outer: Scope, isWhole: boolean): Term {
    if (++this.#depth > MOST_CALLS_DEEP) throw new Unsupported("recursion is not read");
    const { name: title, parameters } = routine;
    const isPlaced = ({ form, text }: Node, k: number) =>
      form === "keyword" ? parameters.some(({ name }) => name === text) : k < parameters.length;
    if (!args.every(isPlaced))
      throw new Unsupported(`${title} is given an argument that it does not take`);

    if (this.#depth === 1) this.#globals = outer;
    let scope = this.#globals;
    for (const [k, { name, type, preset, isInteger: isDeclaredWhole }] of parameters.entries()) {
      const given = args.find(({ form, text }, place) =>
        form === "keyword" ? text === name : place === k,
      );
      const isPreset = preset && (!isWhole || this.#keepsDefault(name, preset));
      const node =
        (given?.form === "keyword" ? given.args[0] : given) ?? (isPreset ? preset : undefined);
      if (!node && !isWhole) throw new Unsupported(`${title} is not given ${name}`);
      const value = node ? this.value(node, outer) : this.input(name);
      const isInteger = !node && isDeclaredWhole;
      if (isInteger) this.integers.add(name);
      scope = assigned(scope, name, isInteger ? { ...value, type: "int" } : value, type);
    }
    const result = this.#run(routine.body, scope, () => undefined);
    if (!result) throw new Unsupported(`${title || "the function"} returns no value`);
    this.#depth--;
    return converted(result, routine.type);
  }

  /** A parameter that the rest of the call speaks of is a variable. */
  #keepsDefault(name: string, preset: Node): boolean {
    const { choices, declared, mentioned } = this.context;
    if (declared.includes(name) || mentioned.has(name)) return false;
    return (
      choices.choose(name, [`its default, ${preset.source}`, "a variable"], "convention") === 0
    );
  }

  #run(block: Block, start: Scope, then: Then): Term | undefined {
    let scope = start;
    for (const [place, statement] of block.entries()) {
      checkDeadline();
      if (++this.#steps > MOST_STEPS)
        throw new Unsupported("the code has too many paths; check it in parts");
      const rest: Then = (after) => this.#run(block.slice(place + 1), after, then);
      switch (statement.form) {
        case "function":
          if (this.#depth > 0) throw new Unsupported("a function inside a function is not read");
          this.#routines.set(statement.name, statement);
          break;
        case "assign":
          scope = this.#assign(statement, scope);
          break;
        case "raise":
          return undefined;
        case "value":
          if (place < block.length - 1 || this.#depth > 0)
            throw new Foreign(`the value of ${statement.value.source.slice(0, 60)} is not used`);
          return this.value(statement.value, scope);
        case "return":
          return /^(?:NaN|NAN|None|null|\w+\.nan|float\(.nan.\))$/.test(statement.value.source)
            ? undefined
            : this.value(statement.value, scope);
        case "if":
          return this.#branch(statement, scope, rest);
        case "for":
          return this.#loop(statement, scope, rest);
      }
    }
    return then(scope);
  }

  #assign({ target, value, declared }: Statement & { form: "assign" }, scope: Scope): Scope {
    const isTuple =
      target.form === "list" && value.form === "list" && target.args.length === value.args.length;
    const [targets, values] = isTuple ? [target.args, value.args] : [[target], [value]];
    return targets.reduce((next, each, k) => {
      const name = pathOf(each);
      if (!name) throw new Foreign(`an assignment to ${each.source.slice(0, 60)} is not read`);
      const isShared =
        this.#depth > 0 && !declared && (name.includes(".") || !this.dialect.mayBe("Python"));
      if (isShared && this.#globals.has(name) && this.#globals.get(name) === scope.get(name))
        throw new Unsupported(`a function that changes the outer ${name} is not read`);
      return assigned(next, name, this.value(at(values, k), scope), declared);
    }, scope);
  }

  /** What a block declares ends with it. */
  #inner(block: Block, scope: Scope, then: Then): Term | undefined {
    const own = block.flatMap((each) =>
      each.form === "assign" && each.declared && each.declared !== "var"
        ? [each.target.text, typeKey(each.target.text)]
        : [],
    );
    return this.#run(block, scope, (after) =>
      then(
        new Map([
          ...[...after].filter(([name]) => !own.includes(name)),
          ...[...scope].filter(([name]) => own.includes(name)),
        ]),
      ),
    );
  }

  #branch(statement: Statement & { form: "if" }, scope: Scope, then: Then): Term | undefined {
    const condition = asCondition(this.value(statement.condition, scope));
    if (condition.value)
      return this.#inner(condition.value.isZero ? statement.no : statement.yes, scope, then);
    const [yes, no] = [statement.yes, statement.no].map((block) => this.#inner(block, scope, then));
    return yes ? choice(condition, yes, no) : no && choice(not(condition), no);
  }

  #loop(
    { name, over, body }: Statement & { form: "for" },
    scope: Scope,
    then: Then,
  ): Term | undefined {
    const changes = (block: Block): string[] =>
      block.flatMap((each) => {
        if (each.form === "assign")
          return [each.target, ...each.target.args].flatMap((node) => pathOf(node) ?? []);
        if (each.form === "if") return changes([...each.yes, ...each.no]);
        return each.form === "for" ? changes(each.body) : [];
      });
    const isCounted = over.form === "infix";
    if (
      isCounted &&
      (scope.has(name) ||
        changes(body).some((changed) => changed === name || mentions(at(over.args, 1), changed)))
    )
      throw new Unsupported("a loop that changes its own counter or limit is not read");

    const span = this.span(over, scope);
    if ("members" in span) {
      const from =
        (k: number): Then =>
        (before) => {
          const member = span.members[k];
          return member
            ? this.#inner(body, new Map(before).set(name, member), from(k + 1))
            : then(before);
        };
      return from(0)(scope);
    }

    const [only, other] = body;
    const total = only?.form === "assign" && !other && !only.declared && pathOf(only.target);
    const {
      text: op,
      form,
      args: [left, right] = [],
    } = only?.form === "assign" ? only.value : over;
    const isTotal =
      total &&
      form === "infix" &&
      left &&
      right &&
      pathOf(left) === total &&
      !mentions(right, total);
    if (!isTotal || (op !== "+" && op !== "*"))
      throw new Unsupported(
        "a long loop is read only if it is one sum or product, as s += f(k) is",
      );
    const series = this.series(op, span, (counter) =>
      this.value(right, new Map(scope).set(name, counter)),
    );
    if (series.type !== "int" && /int|long/.test(`${scope.get(typeKey(total))?.text}`))
      throw new Unsupported("a loop that truncates its total at each step is not read");
    const after = new Map(scope).set(name, span.last);
    return then(assigned(after, total, arithmetic(op, this.value(left, scope), series)));
  }
}
