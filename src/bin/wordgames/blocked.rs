//! `wordgames blocked`: which texts hold a blocked word.

use crate::args::BlockedArgs;
use crate::failure::{Failure, Outcome};
use crate::streams;

pub fn run(args: &BlockedArgs) -> Outcome {
    let spec = args.letters.spec()?;
    let mut count = 0;
    for text in &args.texts {
        if spec.is_blocked(text)? {
            streams::print(format!("{text:?}\n"))?;
            count += 1;
        }
    }
    if count > 0 {
        return Err(Failure::Other(format!("blocked: {count} of {}", args.texts.len())));
    }
    Ok(())
}
