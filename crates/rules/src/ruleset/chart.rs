use serde::{Deserialize, Serialize, Serializer};

/// Results by band: each row holds from its number up to the next row's. Below the first there is no result.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Vec<Row<T>>")]
pub struct Chart<T> {
    edges: Vec<i32>,
    results: Vec<T>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row<T> {
    from: i32,
    result: T,
}

impl<T> Chart<T> {
    pub fn edges(&self) -> &[i32] {
        &self.edges
    }

    pub fn results(&self) -> &[T] {
        &self.results
    }

    /// For charts whose lowest row holds however low the number is.
    pub fn result_or_first(&self, number: i32) -> Option<&T> {
        self.result(number).or(self.results.first())
    }

    pub fn result(&self, number: i32) -> Option<&T> {
        self.results[..self.edges.partition_point(|&from| from <= number)].last()
    }
}

impl<T: Serialize> Serialize for Chart<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.edges.iter().zip(&self.results).map(|(&from, result)| Row { from, result }))
    }
}

impl<T> TryFrom<Vec<Row<T>>> for Chart<T> {
    type Error = &'static str;

    fn try_from(rows: Vec<Row<T>>) -> Result<Chart<T>, Self::Error> {
        let (edges, results): (Vec<i32>, Vec<T>) = rows.into_iter().map(|row| (row.from, row.result)).unzip();
        if edges.is_sorted_by(|low, high| low < high) { Ok(Chart { edges, results }) } else { Err("bands overlap") }
    }
}
