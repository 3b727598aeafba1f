"""Reads a Spark event log: the time and the shuffled bytes of each stage, and how long the driver worked alone."""
import json
import sys

events = [json.loads(line) for line in open(sys.argv[1])]


def of(kind):
    return [event for event in events if event["Event"] == "SparkListener" + kind]


for stage in (event["Stage Info"] for event in of("StageCompleted")):
    totals = {each["Name"].removeprefix("internal.metrics."): each["Value"] for each in stage["Accumulables"]}
    print(
        f"stage {stage['Stage ID']}: {stage['Number of Tasks']} tasks,"
        f" {(stage['Completion Time'] - stage['Submission Time']) / 1000:.1f} s,"
        f" {totals.get('executorCpuTime', 0) / 1e9:.1f} s of CPU in tasks,"
        f" {totals.get('shuffle.write.bytesWritten', 0) / 1e6:.0f} MB shuffled"
    )
starts = [event["Submission Time"] for event in of("JobStart")]
ends = [event["Completion Time"] for event in of("JobEnd")]
print(
    f"driver alone: {(starts[0] - of('ApplicationStart')[0]['Timestamp']) / 1000:.1f} s before the first job,"
    f" {sum(start - end for start, end in zip(starts[1:], ends)) / 1000:.1f} s between jobs,"
    f" {(of('ApplicationEnd')[0]['Timestamp'] - ends[-1]) / 1000:.1f} s after the last"
)
