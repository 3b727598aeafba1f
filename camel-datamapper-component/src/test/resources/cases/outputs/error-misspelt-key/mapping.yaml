target: {split: {by: compny}}
