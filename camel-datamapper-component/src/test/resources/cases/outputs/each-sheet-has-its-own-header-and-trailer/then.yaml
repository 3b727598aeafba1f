source: {sheet: '*'}
target: {format: csv}
