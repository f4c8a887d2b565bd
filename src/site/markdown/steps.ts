import type { Root, RootContent } from "mdast";
import type { MdxJsxAttribute, MdxJsxFlowElement } from "mdast-util-mdx-jsx";
import { visit } from "unist-util-visit";

function isTag(node: RootContent | undefined, ...names: string[]): node is MdxJsxFlowElement {
  return node?.type === "mdxJsxFlowElement" && names.includes(node.name ?? "");
}

function attributeOf({ attributes }: MdxJsxFlowElement, name: string): string {
  const found = attributes.find((attribute) => "name" in attribute && attribute.name === name);
  return typeof found?.value === "string" ? found.value : "";
}

function tag(
  name: string,
  values: Readonly<Record<string, string>>,
  children: MdxJsxFlowElement["children"],
): MdxJsxFlowElement {
  const attributes = Object.entries(values).map(([key, value]): MdxJsxAttribute => ({
    type: "mdxJsxAttribute",
    name: key,
    value,
  }));
  return { type: "mdxJsxFlowElement", name, attributes, children };
}

/** The paragraph that answers a prediction moves into its card, unless it leads into a formula. */
function answerInCards(tree: Root): void {
  visit(tree, "mdxJsxFlowElement", (card, index = 0, parent) => {
    const reveal = parent?.children[index + 1];
    if (card.name !== "Predict" || !isTag(reveal, "Reveal")) return;
    const id = attributeOf(card, "id");
    const [answer, next] = reveal.children;
    if (attributeOf(reveal, "after") !== id || answer?.type !== "paragraph") return;
    const moved = reveal.children.splice(0, isTag(next, "Formula") ? reveal.children.length : 1);
    card.children.push(tag("Reveal", { slot: "solution", after: id, inCard: "true" }, moved));
    if (reveal.children.length === 0) parent?.children.splice(index + 1, 1);
  });
}

/** Wraps what follows each figure or prediction of the main path, up to the next, in a `<LessonStep>`. */
function divide(tree: Root): void {
  const tasks = new Set<string>();
  visit(tree, "mdxJsxFlowElement", (node) => {
    if (node.name === "Predict") tasks.add(attributeOf(node, "id"));
    if (node.name === "Reveal")
      for (const id of attributeOf(node, "after").split(" ")) tasks.add(id);
  });

  /** The figure or prediction that no step follows yet. */
  let waiting = "";
  const wrap = (parent: Root | MdxJsxFlowElement): boolean => {
    const children: RootContent[] = [];
    let into = children;
    let [ended, divided] = [false, false];
    for (const child of parent.children) {
      if (ended) {
        const values = { after: waiting, task: String(tasks.has(waiting)) };
        const step = tag("LessonStep", values, []);
        children.push(step);
        into = step.children;
        waiting = "";
      }
      into.push(child);
      if (isTag(child, "Figure", "Predict")) waiting = attributeOf(child, "id");
      ended = isTag(child, "Reveal") ? wrap(child) : waiting !== "";
      divided ||= ended;
    }
    parent.children = children;
    return divided;
  };
  wrap(tree);
}

/** Prepares a lesson to be read step by step. */
export function remarkSteps(): (tree: Root, file: { path: string }) => void {
  return (tree, file) => {
    if (!/[\\/]content[\\/]lessons[\\/]/.test(file.path)) return;
    answerInCards(tree);
    divide(tree);
  };
}
