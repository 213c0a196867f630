"""Reads problems as JSON, and prints for each whether Z3 proved it, and in how many milliseconds."""

import ast
import json
import operator
import sys
import time

import z3

OPERATORS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge, ast.Eq: operator.eq,
}


def read(text, facts):
    """A square root becomes a new variable. `facts` gains what it means, and that no divisor is 0."""

    def walk(node):
        if isinstance(node, ast.Constant):
            return z3.RealVal(node.value)
        if isinstance(node, ast.Name):
            return z3.Real(node.id)
        if isinstance(node, ast.Compare):
            return OPERATORS[type(node.ops[0])](walk(node.left), walk(node.comparators[0]))
        if isinstance(node, ast.Call):
            root = z3.FreshReal()
            facts.extend([root >= 0, root * root == walk(node.args[0])])
            return root
        if isinstance(node.op, ast.Pow):
            return z3.Product([walk(node.left)] * node.right.value)
        right = walk(node.right)
        if isinstance(node.op, ast.Div):
            facts.append(right != 0)
        return OPERATORS[type(node.op)](walk(node.left), right)

    return walk(ast.parse(text.replace("^", "**").replace(" = ", " == "), mode="eval").body)


def prove(claim, assume, seconds):
    facts = []
    statements = [z3.Not(read(claim, facts)), *(read(one, facts) for one in assume)]
    solver = z3.SolverFor("QF_NRA")
    solver.set(timeout=1000 * seconds)
    solver.add(statements + facts)
    began = time.perf_counter()
    proved = solver.check() == z3.unsat
    return {"proved": proved, "milliseconds": 1000 * (time.perf_counter() - began)}


job = json.load(sys.stdin)
runs = [prove(one["claim"], one["assume"], job["seconds"]) for one in job["problems"]]
json.dump({"version": z3.get_version_string(), "runs": runs}, sys.stdout)
