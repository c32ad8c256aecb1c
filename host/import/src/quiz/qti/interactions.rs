//! A question of QTI 2 or 3: a body with interactions in it, and each one's right response.

use super::blanks::{self, Blank};
use super::node::{Qti, number, score};
use super::{body, pairs};
use crate::quiz::draft::GAP;
use crate::quiz::exercise::{Choice, Exercise, Key, MAX_LISTED, shown};
use crate::quiz::rich::Rich;
use crate::quiz::unasked::Unasked;
use crate::{Cause, Error};
use roxmltree::Node;

pub fn exercise(item: Node) -> Result<Exercise, Error> {
    if item
        .child("templateProcessing")
        .is_some_and(|it| it.first_element_child().is_some())
    {
        return Err(Unasked::Calculated.into());
    }
    if item.says("adaptive", "true") {
        return Err(Unasked::Adaptive.into());
    }
    let content = item.child("itemBody").ok_or(Cause::NoPrompt)?;
    let mut interactions = Vec::new();
    collect(content, &mut interactions);
    if interactions.len() > MAX_LISTED {
        return Err(Error::new(Cause::TooMany, MAX_LISTED));
    }
    let mut prompt = shown(&body::html(content));
    if prompt.is_empty() {
        prompt = Rich::plain(item.get("title").unwrap_or_default().to_owned());
    }
    let is_gap = |node: &Node| body::GAPS.iter().any(|name| node.is(name));
    let mut exercise = match interactions[..] {
        [] => return Err(Cause::Description.into()),
        [only] if !is_gap(&only) => Interaction::new(item, only)?.exercise(prompt)?,
        _ if interactions.iter().all(is_gap) => {
            let blanks = interactions
                .iter()
                .map(|&it| Ok(Interaction::new(item, it)?.blank()));
            blanks::exercise(prompt, blanks.collect::<Result<_, Error>>()?)
        }
        _ => return Err(Unasked::Composite.into()),
    };
    add_feedback(item, &mut exercise);
    Ok(exercise)
}

/// The interactions that are answered, in reading order.
fn collect<'a, 'input>(parent: Node<'a, 'input>, found: &mut Vec<Node<'a, 'input>>) {
    for node in parent
        .children()
        .filter(|&it| it.is_element() && !body::is_left_out(it))
    {
        let name = node.tag_name().name();
        let is_interaction = name.ends_with("Interaction") || name.ends_with("-interaction");
        if is_interaction && !node.is("mediaInteraction") {
            found.push(node);
        } else {
            collect(node, found);
        }
    }
}

fn rich(node: Node) -> Rich {
    shown(&body::html(node))
}

fn word(node: Node) -> String {
    rich(node).into_text()
}

fn place_of(nodes: &[Node], id: &str) -> Option<usize> {
    nodes.iter().position(|it| it.get("identifier") == Some(id))
}

/// Feedback is shown by rules of any shape, so only its id can say when it is meant.
fn add_feedback(item: Node, exercise: &mut Exercise) {
    let choices: Vec<Node> = item.all("simpleChoice").take(MAX_LISTED).collect();
    for feedback in item.outermost(&[
        "modalFeedback",
        "feedbackBlock",
        "feedbackInline",
        "simpleChoice",
    ]) {
        if feedback.is("simpleChoice") {
            continue;
        }
        let id = feedback.get("identifier").unwrap_or_default();
        let has = |parts: &[&str]| parts.iter().any(|it| id.to_ascii_lowercase().contains(it));
        let is_shown = !feedback.says("showHide", "hide");
        let place = match (&mut exercise.key, place_of(&choices, id)) {
            (Key::One(all) | Key::Several(all), Some(place)) if is_shown => {
                all.get_mut(place).map(|choice| &mut choice.remark)
            }
            _ if !is_shown => None,
            _ if has(&["incorrect", "wrong"]) => Some(&mut exercise.if_wrong),
            _ if has(&["solution", "general"]) => Some(&mut exercise.explanation),
            _ if has(&["correct"]) => Some(&mut exercise.if_right),
            _ => None,
        };
        let text = rich(feedback);
        match place {
            Some(place) if place.is_empty() => *place = text,
            _ if text.text.trim().is_empty() || !exercise.warnings.is_empty() => {}
            _ => exercise
                .warnings
                .push(Error::quoting(Cause::PartlyRead, text.text.trim())),
        }
    }
}

struct Interaction<'a, 'input> {
    item: Node<'a, 'input>,
    node: Node<'a, 'input>,
    declaration: Node<'a, 'input>,
}

impl<'a, 'input> Interaction<'a, 'input> {
    fn new(item: Node<'a, 'input>, node: Node<'a, 'input>) -> Result<Self, Error> {
        let id = node.get("responseIdentifier");
        let mut declarations = item.children().filter(|it| it.is("responseDeclaration"));
        let declaration = declarations.find(|it| it.get("identifier") == id);
        Ok(Self {
            item,
            node,
            declaration: declaration.ok_or(Cause::NoKey)?,
        })
    }

    fn stated(&self) -> impl Iterator<Item = &'a str> {
        let response = self.declaration.child("correctResponse").into_iter();
        response.flat_map(|it| it.all("value")).map(Qti::value)
    }

    /// The right values: the stated ones, and for a single response any other that earns as much.
    fn right(&self) -> Vec<&'a str> {
        let mut right: Vec<&str> = self.stated().collect();
        let points = |entry: Node| entry.get("mappedValue").and_then(score).unwrap_or_default();
        let entries = || self.declaration.all("mapEntry").take(MAX_LISTED);
        let least = match self.is_single() {
            true => entries().map(points).fold(f64::MIN_POSITIVE, f64::max),
            false if right.is_empty() => f64::MIN_POSITIVE,
            false => f64::INFINITY,
        };
        for key in entries()
            .filter(|&it| points(it) >= least)
            .filter_map(|it| it.get("mapKey"))
        {
            if !right.contains(&key) {
                right.push(key);
            }
        }
        right
    }

    fn is_single(&self) -> bool {
        self.declaration
            .get("cardinality")
            .is_none_or(|it| it == "single")
    }

    fn parts(&self, names: &[&str]) -> Result<Vec<Node<'a, 'input>>, Error> {
        let parts = self.node.outermost(names);
        match parts.len() {
            ..=MAX_LISTED => Ok(parts),
            _ => Err(Error::new(Cause::TooMany, MAX_LISTED)),
        }
    }

    /// The places among `parts` of the right values.
    fn right_places(&self, parts: &[Node]) -> Result<Vec<usize>, Error> {
        let place = |id| place_of(parts, id).ok_or_else(|| Error::quoting(Cause::BadKey, id));
        self.right().into_iter().map(place).collect()
    }

    /// The right pairs, as places in `from` and `to`, whichever way round they are written.
    fn links(&self, from: &[Node], to: &[Node]) -> Result<Vec<(usize, usize)>, Error> {
        let link = |a: &str, b: &str| place_of(from, a.trim()).zip(place_of(to, b.trim()));
        let links = self.right().into_iter().map(|pair| {
            let ids = pair.split_once(char::is_whitespace);
            let link = ids.and_then(|(a, b)| link(a, b).or(link(b, a)));
            link.ok_or_else(|| Error::quoting(Cause::BadKey, pair))
        });
        links.collect()
    }

    fn exercise(&self, prompt: Rich) -> Result<Exercise, Error> {
        let is = |name| self.node.is(name);
        let texts = |nodes: &[Node]| nodes.iter().copied().map(rich).collect::<Vec<_>>();
        if is("choiceInteraction") || is("hottextInteraction") {
            self.choice(prompt)
        } else if is("orderInteraction") {
            let items = self.parts(&["simpleChoice"])?;
            let order = self.right_places(&items)?;
            if order.len() != items.len() {
                return Err(Cause::NoKey.into());
            }
            let items = order.into_iter().map(|place| rich(items[place]));
            Ok(Exercise::new(prompt, Key::Order(items.collect())))
        } else if is("matchInteraction") {
            let [from, to] = self.parts(&["simpleMatchSet"])?[..] else {
                return Err(Cause::NoKey.into());
            };
            let [from, to] = [from, to].map(|set| set.outermost(&["simpleAssociableChoice"]));
            pairs::exercise(prompt, texts(&from), texts(&to), self.links(&from, &to)?)
        } else if is("associateInteraction") {
            let all = self.parts(&["simpleAssociableChoice"])?;
            let links = self.links(&all, &all)?;
            let from: Vec<Node> = links
                .iter()
                .take(MAX_LISTED)
                .map(|link| all[link.0])
                .collect();
            let to: Vec<Node> = all
                .iter()
                .copied()
                .filter(|it| !from.contains(it))
                .collect();
            pairs::exercise(prompt, texts(&from), texts(&to), self.links(&from, &to)?)
        } else if is("gapMatchInteraction") {
            self.dragged(prompt)
        } else if is("sliderInteraction") {
            let mut prompt = prompt;
            prompt.end_line();
            prompt.text.push(GAP);
            Ok(blanks::exercise(prompt, vec![self.blank()]))
        } else if is("extendedTextInteraction") {
            Err(Cause::Essay.into())
        } else {
            Err(Error::quoting(Cause::Kind, self.node.tag_name().name()))
        }
    }

    fn choice(&self, prompt: Rich) -> Result<Exercise, Error> {
        let nodes = self.parts(&["simpleChoice", "hottext"])?;
        let right = self.right_places(&nodes)?;
        let choices = nodes.iter().enumerate().map(|(place, &node)| {
            let mut remarks = node
                .all("feedbackInline")
                .filter(|it| !it.says("showHide", "hide"));
            Choice {
                text: rich(node),
                right: right.contains(&place),
                remark: remarks.next().map(rich).unwrap_or_default(),
            }
        });
        // Generators leave the cardinality single while they let several be ticked.
        let most = self.node.get("maxChoices");
        let is_one = most == Some("1")
            || (self.is_single() && (most.is_none() || self.stated().count() < 2));
        let key = if is_one { Key::One } else { Key::Several };
        Ok(Exercise {
            keep_order: self.node.says("shuffle", "false")
                || nodes
                    .iter()
                    .any(|it| it.is("hottext") || it.says("fixed", "true")),
            ..Exercise::new(prompt, key(choices.collect()))
        })
    }

    fn dragged(&self, prompt: Rich) -> Result<Exercise, Error> {
        if self.node.child("gapImg").is_some() {
            return Err(Error::new(Cause::Kind, "gapImg"));
        }
        let offered = self.parts(&["gapText"])?;
        let gaps = self.parts(&["gap"])?;
        let links = self.links(&offered, &gaps)?;
        let words: Vec<String> = offered.into_iter().map(word).collect();
        let mut choices = words.clone();
        // In the file's order they may give the answers away.
        choices.sort();
        choices.dedup();
        let blanks = (0..gaps.len()).map(|gap| {
            let own = links.iter().filter(|link| link.1 == gap).take(MAX_LISTED);
            Blank {
                accepted: own.map(|link| words[link.0].clone()).collect(),
                choices: choices.clone(),
                ..Blank::default()
            }
        });
        Ok(blanks::exercise(prompt, blanks.collect()))
    }

    fn blank(&self) -> Blank {
        let right = self.right();
        let menu = self.node.outermost(&["inlineChoice"]);
        if !menu.is_empty() {
            let is_right = |it: &Node| it.get("identifier").is_some_and(|id| right.contains(&id));
            return Blank {
                accepted: menu.iter().copied().filter(is_right).map(word).collect(),
                choices: menu.into_iter().map(word).collect(),
                ..Blank::default()
            };
        }
        let is_number = ["float", "integer"]
            .iter()
            .any(|it| self.declaration.says("baseType", it));
        let numbers = right
            .iter()
            .filter_map(|it| number(it).filter(|_| is_number));
        let tolerance = self.tolerance();
        Blank {
            ranges: numbers.map(tolerance).collect(),
            accepted: right.into_iter().map(str::to_owned).collect(),
            choices: Vec::new(),
            match_case: self
                .declaration
                .all("mapEntry")
                .any(|it| it.says("caseSensitive", "true")),
        }
    }

    /// What gives the range around a right number, by the first comparison of this response.
    fn tolerance(&self) -> impl Fn(f64) -> (f64, f64) + use<> {
        let id = self.declaration.get("identifier");
        let is_own = |it: &Node| {
            it.child("variable")
                .is_some_and(|it| it.get("identifier") == id)
        };
        let comparison = self.item.all("equal").find(is_own);
        let mode = comparison.and_then(|it| it.get("toleranceMode"));
        let written = comparison
            .and_then(|it| it.get("tolerance"))
            .filter(|_| mode != Some("exact"));
        let mut sides = written
            .unwrap_or_default()
            .split_whitespace()
            .filter_map(number);
        let below = sides.next().unwrap_or_default();
        let above = sides.next().unwrap_or(below);
        let is_percent = mode == Some("relative");
        move |value| {
            let unit = if is_percent { value.abs() / 100.0 } else { 1.0 };
            (value - below * unit, value + above * unit)
        }
    }
}
