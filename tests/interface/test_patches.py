import re
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from ui.kit.nodes import by_id, el, html, read_aloud
from ui.kit.patches import Append, Fill, Mark, Replace, patches


def parsed(markup):
    return ElementTree.fromstring(f"<root>{markup}</root>")


def patched(old, new):
    """As a browser would do it."""
    root = parsed("".join(map(html, old)))
    for patch in patches("root", old, new):
        parent, element = None, root
        for place in re.findall(r">:nth-child\((\d+)\)", patch.selector):
            parent, element = element, element[int(place) - 1]
        match patch:
            case Fill(_, markup):
                element[:], element.text = parsed(markup), parsed(markup).text
            case Replace(_, markup):
                parent[int(place) - 1 : int(place)] = parsed(markup)
            case Append(_, markup):
                element.extend(parsed(markup))
            case Mark(_, name, None):
                del element.attrib[name]
            case Mark(_, name, value):
                element.set(name, value)
    return root


maybe = st.sampled_from([None, "a", '"<&'])
trees = st.recursive(
    st.sampled_from(["x", "<b>&"]),
    lambda inner: st.builds(
        lambda tag, children, name, title: el(tag, *children, id=name, title=title),
        st.sampled_from(["p", "p.a", "b"]),
        st.lists(inner, max_size=3),
        maybe,
        maybe,
    ),
    max_leaves=6,
)


@settings(max_examples=200)
@given(st.lists(trees, max_size=3), st.lists(trees, max_size=3))
def test_patches_turn_any_markup_into_any_other(old, new):
    def canonical(root):
        return ElementTree.canonicalize(ElementTree.tostring(root))

    assert canonical(patched(old, new)) == canonical(parsed("".join(map(html, new))))
    assert list(patches("root", new, new)) == []


def test_a_control_stays_in_the_page_while_things_change_in_and_around_it():
    old = [el("p", "a"), el("button.x", el("b", "1"), id="go", title="t"), el("i")]
    new = [el("p.new", "a"), el("button.y", el("b", "2"), id="go")]
    assert list(patches("#r", old, new)) == [
        Replace("#r>:nth-child(3)", ""),
        Mark("#r>:nth-child(2)", "class", "y"),
        Mark("#r>:nth-child(2)", "title", None),
        Fill("#r>:nth-child(2)>:nth-child(1)", "2"),
        Replace("#r>:nth-child(1)", '<p class="new">a</p>'),
    ]
    assert list(patches("#r", old[:1], old[::2])) == [Append("#r", "<i></i>")]


def test_text_is_never_markup():
    node = el("p.a.b", "<img>&", None, title='"><img>', hidden=True, lang=None, open=False)
    assert html(node) == '<p class="a b" title="&quot;>&lt;img>" hidden="">&lt;img>&amp;</p>'
    assert html(el("input")) == "<input>"


def test_nodes_are_found_by_id_and_read_by_their_labels():
    inner = el("b", "7", id="card", aria_label="seven")
    assert by_id(["x", el("p", "y", inner)]) == {"card": inner}
    assert read_aloud(["a ", el("p", "b ", inner)]) == "a b seven"
