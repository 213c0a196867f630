import { expect, test } from "vitest";
import { call } from "../support/call.ts";

const compare = (left, right, assume?) => call("am_verify_equal", { left, right, assume });

test.each([
  ["A.dot(B).T", "B.T.dot(A.T)", true],
  ["np.dot(A, B)", "np.dot(B, A)", false],
  ["np.dot(x, y)", "np.dot(y, x)", true],
  ["(A * B).T", "(A @ B).T", false],
  ["A @ np.linalg.inv(A)", "np.eye(n)", true],
  ["np.array([1, 2]) * np.array([3, 4])", "[3, 8]", true],
  ["np.linalg.solve([[2, 0], [0, 4]], [2, 4])", "[1, 1]", true],
  ["np.std([1, 3])", "1", true],
  ["np.mean(x**2) - x.mean()**2", "np.var(x)", true],
  ["torch.var(x)", "np.var(x)", false],
  ["np.dot(x, x)", "np.sum(x**2)", true],
  ["np.sum(x * y)", "np.sum(x) * np.sum(y)", false],
  ["np.mean(a*x + b)", "a*np.mean(x) + b", true],
  ["F.softmax(x + c, dim=-1)", "F.softmax(x, dim=-1)", true],
])("%s against %s is %s", async (left, right, equal) => {
  expect(await compare(left, right)).toMatchObject({ status: "solved", equal });
});

test.each([
  ["A * B", "A @ B", "suspect"],
  ["x.var()", "np.var(x)", "suspect"],
  ["(A @ B)**2", "A @ B @ A @ B", "declined"],
  ["np.exp(A) @ np.exp(-A)", "np.eye(n)", "declined"],
  ["np.sum(x) + np.sum(y)", "len(x)*(np.mean(x) + np.mean(y))", "declined"],
  ["np.sum(x, axis=0)", "np.sum(x)", "declined"],
])("%s against %s is %s", async (left, right, status) => {
  expect(await compare(left, right)).toMatchObject({ status });
});
