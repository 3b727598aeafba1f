source: {records: Order}
headers: {status: $document.@status}
