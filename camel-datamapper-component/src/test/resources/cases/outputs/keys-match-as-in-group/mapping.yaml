target: {split: {by: k}}
