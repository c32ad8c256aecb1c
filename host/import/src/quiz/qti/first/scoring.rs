//! QTI 1.2 has no key, only rules that give points. The right answer is what earns the most.

use crate::quiz::qti::node::{Qti, number, score};
use crate::quiz::unasked::Unasked;
use crate::{Error, keys};
use roxmltree::Node;

const LOW_ENDS: [&str; 2] = ["vargte", "vargt"];
const HIGH_ENDS: [&str; 2] = ["varlte", "varlt"];

/// One `respcondition`.
pub struct Rule<'a, 'input> {
    pub tests: Vec<Test<'a, 'input>>,
    pub points: f64,
    /// The ids of the feedback that it shows.
    pub feedback: Vec<&'a str>,
}

/// One comparison in a rule.
pub struct Test<'a, 'input> {
    /// Such as `varequal`.
    pub node: Node<'a, 'input>,
    /// The id of the response that it looks at.
    pub response: &'a str,
    pub value: &'a str,
    /// Whether it must hold, or else fail.
    pub holds: bool,
}

impl Test<'_, '_> {
    /// Whether it is one end of a range.
    pub fn is_a_bound(&self) -> bool {
        LOW_ENDS.iter().chain(&HIGH_ENDS).any(|it| self.node.is(it))
    }

    /// Whether its value is a regular expression, as Blackboard and Brightspace allow.
    pub fn is_a_pattern(&self) -> bool {
        let next = self.node.next_sibling_element();
        let extension = next.filter(|it| it.is("var_extension"));
        let flag = extension.and_then(|it| it.child("answer_is_regexp"));
        self.node.says("setmatch", "Matches") || flag.is_some_and(|it| it.value() == "yes")
    }
}

pub fn rules<'a, 'input>(item: Node<'a, 'input>) -> Vec<Rule<'a, 'input>> {
    let processing = item.child("resprocessing").into_iter();
    let conditions = processing.flat_map(|it| it.outermost(&["respcondition"]));
    conditions.map(rule).collect()
}

fn rule<'a, 'input>(condition: Node<'a, 'input>) -> Rule<'a, 'input> {
    let mut tests = Vec::new();
    if let Some(variables) = condition.child("conditionvar") {
        collect(variables, true, &mut tests);
    }
    let named = |name| condition.children().filter(move |it| it.is(name));
    let feedback: Vec<&str> = named("displayfeedback")
        .filter_map(|it| it.get("linkrefid"))
        .collect();
    // Sakai, and Blackboard for some kinds, give no points here and only call the rule correct.
    let is_called_correct = condition.says("title", "correct")
        || feedback.iter().any(|id| id.eq_ignore_ascii_case("correct"));
    let points: f64 = named("setvar").map(points).sum();
    Rule {
        tests,
        points: if points == 0.0 && is_called_correct {
            1.0
        } else {
            points
        },
        feedback,
    }
}

fn collect<'a, 'input>(parent: Node<'a, 'input>, holds: bool, tests: &mut Vec<Test<'a, 'input>>) {
    for node in parent.children().filter(Node::is_element) {
        if node.tag_name().name().starts_with("var") && !node.is("var_extension") {
            tests.push(Test {
                node,
                response: node.get("respident").unwrap_or_default(),
                value: node.value(),
                holds,
            });
        } else {
            collect(node, holds != node.is("not"), tests);
        }
    }
}

fn points(setting: Node) -> f64 {
    let variable = setting.get("varname").or(setting.get("variablename"));
    let variable = variable.unwrap_or_default().to_ascii_lowercase();
    let points = match setting.value() {
        "SCORE.max" => 100.0,
        written => score(written).unwrap_or_default(),
    };
    // Brightspace counts mistakes in a variable of their own.
    if setting.says("action", "Subtract") || variable.contains("incorrect") {
        -points.abs()
    } else if setting.says("action", "Multiply") || setting.says("action", "Divide") {
        0.0
    } else {
        points
    }
}

impl<'a, 'input> Rule<'a, 'input> {
    /// Its tests of this response that must hold.
    pub fn wants(&self, response: &str) -> impl Iterator<Item = &Test<'a, 'input>> {
        let tests = self.tests.iter();
        tests.filter(move |test| test.holds && test.response == response)
    }
}

/// The rules that give the most for this response. Less than that is partial credit.
pub fn best<'r, 'a, 'input>(
    rules: &'r [Rule<'a, 'input>],
    response: &str,
) -> Vec<&'r Rule<'a, 'input>> {
    let earning = rules.iter().filter(|rule| rule.points > 0.0);
    let mut earning: Vec<&Rule> = earning
        .filter(|it| it.wants(response).next().is_some())
        .collect();
    let most = earning.iter().map(|rule| rule.points).fold(0.0, f64::max);
    earning.retain(|rule| rule.points == most);
    earning
}

/// The values of which each, alone, earns the most.
pub fn best_values<'a>(rules: &[Rule<'a, '_>], response: &str) -> Vec<&'a str> {
    let tests = best(rules, response)
        .into_iter()
        .flat_map(|it| it.wants(response));
    tests.map(|test| test.value).collect()
}

/// Whether the most points go to two values together, as only ticking both can give.
pub fn wants_two(rules: &[Rule], response: &str) -> bool {
    let is_joined = |test: &&Test| test.node.parent().is_some_and(|it| it.is("and"));
    let mut best = best(rules, response).into_iter();
    best.any(|rule| rule.wants(response).filter(is_joined).count() > 1)
}

/// The values that are all to be ticked, or `None` if different sets earn the most.
pub fn values_to_tick<'a>(
    rules: &[Rule<'a, '_>],
    response: &str,
    labels: &[&'a str],
) -> Option<Vec<&'a str>> {
    let size = |rule: &Rule| {
        rule.tests
            .iter()
            .filter(|it| it.response == response)
            .count()
    };
    let whole = best(rules, response)
        .into_iter()
        .filter(|&rule| size(rule) > 1);
    let mut sets = whole.map(|rule| {
        let mut values: Vec<&str> = rule.wants(response).map(|test| test.value).collect();
        values.sort_unstable();
        values
    });
    if let Some(first) = sets.next() {
        return sets.all(|set| set == first).then_some(first);
    }
    // Otherwise each choice has its own points, for being ticked and for being left.
    let gain = |label: &str| -> f64 {
        let gains = rules.iter().filter_map(|rule| match &rule.tests[..] {
            [test] if test.response == response && test.value == label => Some(if test.holds {
                rule.points
            } else {
                -rule.points
            }),
            _ => None,
        });
        gains.sum()
    };
    Some(labels.iter().copied().filter(|it| gain(it) > 0.0).collect())
}

/// The stretches of numbers that a rule takes. Each must have both its ends.
pub fn ranges(rule: &Rule, response: &str) -> Result<Vec<(f64, f64)>, Error> {
    let values = |names: &'static [&str]| {
        let tests = rule.wants(response);
        let named = tests.filter(|it| names.iter().any(|name| it.node.is(name)));
        named.map(|test| test.value)
    };
    let ends = |names| {
        values(names)
            .map(keys::number)
            .collect::<Result<Vec<_>, _>>()
    };
    let lows = ends(&LOW_ENDS)?;
    let highs = ends(&HIGH_ENDS)?;
    if lows.len() != highs.len() {
        return Err(Unasked::OpenRange.into());
    }
    let exact = values(&["varequal"]).filter_map(number).map(|it| (it, it));
    Ok(lows.into_iter().zip(highs).chain(exact).collect())
}
